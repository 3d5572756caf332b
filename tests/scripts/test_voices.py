"""Which of a browser's voices reads the cards."""

import pytest


def voice(name, lang="en-US", *, local=True, address=None, default=False):
    return {
        "name": name,
        "lang": lang,
        "localService": local,
        "voiceURI": address or name,
        "default": default,
    }


ALBERT, SAMANTHA, DANIEL = voice("Albert"), voice("Samantha"), voice("Daniel", "en-GB")
TRANSLATED_JOKE = voice("Kabar Buruk", address="com.apple.speech.synthesis.voice.BadNews")
ONLINE = voice("Google US English", local=False)


@pytest.fixture
def choose(script):
    return script("site/scripts/shared/voices.js").chooseVoice


@pytest.mark.parametrize(
    ("worse", "better"),
    [
        (ALBERT, ONLINE),
        (TRANSLATED_JOKE, ONLINE),
        (ONLINE, SAMANTHA),
        (voice("Eddy (English (US))"), SAMANTHA),
        (voice("Nenek", address="com.apple.eloquence.en-US.Grandma"), SAMANTHA),
        (voice("English+Croak"), voice("English")),
        (SAMANTHA, voice("Ava (Premium)")),
        (SAMANTHA, voice("Karen", "en-AU", default=True)),
        (voice("Damayanti", "id-ID", default=True), ONLINE),
    ],
    ids=lambda listed: listed["name"],
)
def test_the_better_voice_wins_in_either_order(choose, worse, better):
    assert choose([worse, better], "en") == choose([better, worse], "en") == better


def test_the_visitors_own_accent_breaks_a_tie(choose):
    assert choose([SAMANTHA, DANIEL], "en", {"accents": ["id", "en-GB"]}) == DANIEL


def test_a_language_with_only_joke_voices_has_none(choose):
    assert choose([ALBERT, TRANSLATED_JOKE], "en") is None


def test_private_words_go_to_no_online_voice(choose):
    assert choose([ONLINE], "en", {"mustBeLocal": True}) is None


@pytest.mark.parametrize(("tag", "language"), [("in_ID", "id"), ("ind-IDN-f000", "id"), ("jw-ID", "jv")])
def test_androids_own_tags_are_understood(choose, tag, language):
    assert choose([SAMANTHA, voice("Android", tag)], language)["lang"] == tag
