"""All that a macro may use if the device is to draw it. The other side is site/scripts/engine/."""

# The functions and macros that provided.js has its own version of.
FUNCTIONS = {
    *("face", "spoken", "theme_label", "static", "url", "urls.absolute"),
    *("views.mines.place_names", "views.pairs.challenge_query", "views.pairs.fields_of"),
    *("number", "percent", "shown", "language.join"),
    *("day_heading", "day_news", "day_notice", "day_panel", "day_share_button"),
    *("mastery", "practice_marks", "practice_news", "practice_result", "round_end", "whose_round"),
    *("child_board", "child_update", "beside_child", "views.child.stickers"),
    *("views.practice.date", "views.practice.whatsapp_address", "views.pairs.dealt"),
    *("views.practice.places_in_round", "views.practice.result_fragment"),
    *("views.chart.lay_out", "views.pairs.bar_classes", "views.pairs.board_classes"),
    *("views.pairs.cards_query", "views.pairs.closing_address", "views.pairs.has_further_settings"),
    *("views.pairs.projector_label", "views.pairs.projector_query", "views.pairs.record_key"),
    *("views.card_files.sheets", "views.card_files.font_files"),
    *("views.pairs.settings_beside_teams", "views.pairs.voices", "views.pairs.query_with_cards"),
    *("views.pairs.picked_settings", "views.pairs.remembered_choices", "views.pairs.today_query"),
}
# Its filters, each with the most arguments that it takes. None takes a keyword.
FILTERS = {
    "clock": 0,
    "default": 1,
    "draw_each": 2,
    "join": 1,
    "length": 0,
    "max": 0,
    "min": 0,
    "string": 0,
    "through": 4,
    "unique": 0,
}
PAGES = ("pairs", "print", "deck", "mines", "results")  # whose addresses its `url` knows
METHODS = {"query", "query_with", "next_query", "items"}
LOOP_FIELDS = {"index"}

_FIELDS_BY_OWNER = {
    "play": "game view token nonce deal_code seen elapsed running unfinished paused whole reloaded",
    "game": "name portable choices texts setup shared_deal carried board_only occasion edited",
    "setup": "source is_picked "
    "theme selected deck pairs shrunk columns rows ragged next_board wide_board seats solo computer "
    "memory beat reveal look prompts mean appearance face_up round",
    "round": "code total known not_due first_try hard restarted pair_keys",
    "appearance": "pairs columns wordy projector child practice names computer",
    "theme": "id title pictures graded wordy teaches numeric",
    "side": "picture voice",
    "view": "cards flips status prompt review lesson forgotten_sides latest_card shelf next_level",
    "card": "number state face side second latest owner closes showing forgotten lock tap_closes "
    "must_answer found",
    "sticker": "face key side",
    "next level": "board only",
    "theme to choose": "id title picture face",
    "flip": "outcome number side seat turn score closes ending",
    "status": "moves turn shown_turn scores taps_left lock step_after winners",
    "review": "slips lucky stars forgotten distribution matched_share rarely_matched",
    "lesson": "pairs hard_ones",
    "2048": "size rows score highest direction can_undo undo_is_next steps value power origin distance "
    "kind slides merged new row column",
    "Minesweeper": "field next_level cells unflagged covered flagging ended cell opened",
    "tic-tac-toe": "over winner line owners reply latest_square after began placed",
    "dice": "dice sides history thrown ways likeliest faces total chance outcomes share numerator "
    "denominator decimals rounded top edges baseline font_size has_pips",
    "card draw": "remaining left suits colours ranks hand drawn asked shuffles way_back rank suit colour",
    "aim trainer": "mode goal limit radius max_shots run targets key record device hits misses duration "
    "fastest accuracy",
    "qr": "size pixels path",
    "notice": "cause name value",
    "chart": "bars ticks pointer x y width height marked value path label_x",
    "paper": "back backs places outline transform",
}
FIELDS = {field for fields in _FIELDS_BY_OWNER.values() for field in fields.split()}
