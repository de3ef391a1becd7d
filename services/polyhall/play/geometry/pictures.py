"""The methods of `PictureService`."""

from polyhall.infra.offload import offload
from polyhall.play.context import Servicer
from polyhall.play.geometry.drawing import as_paths, as_svg
from polyhall_proto import pb
from polyhall_proto.unions import tag, wrap
from polyhall_rules.games.registry import BY_NAME
from polyhall_rules.pictures.polygons import deck_pictures
from polyhall_rules.pictures.printable import printable_policy, printable_set, printable_worksheet
from polyhall_rules.text import language

_SVG_POLICY = "default-src 'none'"


class PictureServicer(Servicer):
    async def draw_polygon(self, request: pb.PolygonPictureRequest) -> pb.PolygonPicture:
        return await offload(as_paths, request)

    async def draw_deck(self, request: pb.DeckPictureRequest) -> pb.PolygonPictures:
        drawn = await offload(deck_pictures, request.deck, language(request.language))
        return pb.PolygonPictures(polygons=drawn)

    async def render_polygon(self, request: pb.PolygonSvgRequest) -> pb.Document:
        return pb.Document(text=await offload(as_svg, request), policy=_SVG_POLICY)

    async def render_board(self, request: pb.BoardPictureRequest) -> pb.Document:
        (state,) = (value for field, value in request.ListFields() if field.message_type)
        spec = BY_NAME[tag(wrap(pb.State, state))]
        text = await offload(spec.board_svg, state, language(request.language))
        return pb.Document(text=text, policy=_SVG_POLICY)

    async def render_deck(self, request: pb.DeckPictureRequest) -> pb.Document:
        text = await offload(printable_set, request.deck, language(request.language))
        return pb.Document(text=text, policy=printable_policy())

    async def render_worksheet(self, request: pb.WorksheetRequest) -> pb.Document:
        game, reader = tag(wrap(pb.Options, request.options)), language(request.language)
        text = await offload(printable_worksheet, game, request.options, request.seed, reader)
        return pb.Document(text=text, policy=printable_policy())
