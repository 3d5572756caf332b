"""What rooms add to the site."""

from ..web.feature import READ, READ_OR_POST, Feature, Route
from . import limits, views
from .routes import entrance, health, room
from .routes.service import RoomService

ROOMS = Feature(
    name="rooms",
    routes=(
        Route(health.wants_figures, READ, health.figures),
        Route(entrance.wants_rooms_offered, READ, entrance.entrance_page),
        Route(room.names_a_room, READ_OR_POST, room.room_page),
        Route(lambda visit: visit.layout == "rooms", READ_OR_POST, entrance.entrance_page),
    ),
    share=lambda settings: RoomService(settings) if settings.has_rooms else None,
    layouts={"rooms": "rooms/entrance.html"},
    views={"rooms": views},
    figures={
        "rooms.turn_seats": limits.TURN_SEATS,
        "rooms.race_seats": limits.RACE_SEATS,
        "rooms.idle_hours": limits.IDLE // 3600,
    },
)
