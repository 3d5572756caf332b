"""uvicorn's HTTP parser, with the limits that it lacks: on the size of a request's head, and on silence."""

from asyncio import Transport

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MAX_HEAD = 64 * 1024  # as much as the nginx file lets through

_TOO_LARGE = "The address and headers of this request are too large."


class BoundedProtocol(HttpToolsProtocol):
    _since_progress = 0  # bytes in the reads that neither began a request nor added to a body
    _refusal = ""

    def connection_made(self, transport: Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._close_after_silence()

    def data_received(self, data: bytes) -> None:
        """The parser gathers a header in silence, so one that never ends is only seen from here."""
        self._since_progress += len(data)
        super().data_received(data)
        if self._since_progress > MAX_HEAD and not self.transport.is_closing():
            self.send_400_response(_TOO_LARGE)
        self._close_after_silence()

    def _close_after_silence(self) -> None:
        """Starts uvicorn's idle timer whenever the app has no request, and so cannot end a silence itself.

        uvicorn starts it only after an answer, and any byte stops it. Half a head would stay for ever.
        """
        app_has_request = self.cycle is not None and not self.cycle.response_complete
        if app_has_request or self.transport.is_closing():
            return
        self.timeout_keep_alive_task = self.loop.call_later(
            self.timeout_keep_alive, self.timeout_keep_alive_handler
        )

    def on_message_begin(self) -> None:
        self._since_progress = 0
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        if len(self.url) + sum(len(name) + len(value) for name, value in self.headers) > MAX_HEAD:
            self._refusal = _TOO_LARGE
            raise ValueError(_TOO_LARGE)  # stops the parser, and uvicorn answers 400
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._since_progress = 0
        super().on_body(body)

    def send_400_response(self, msg: str) -> None:
        super().send_400_response(self._refusal or msg)
