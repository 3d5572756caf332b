"""uvicorn's HTTP parser, with the limit on a request's line and headers that it lacks."""

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MAX_HEAD = 64 * 1024  # as much as the nginx file lets through

_TOO_LARGE = "The address and headers of this request are too large."


class BoundedProtocol(HttpToolsProtocol):
    _since_progress = 0  # bytes in the reads that neither began a request nor added to a body
    _refusal = ""

    def data_received(self, data: bytes) -> None:
        """The parser gathers a header in silence, so one that never ends is only seen from here."""
        self._since_progress += len(data)
        super().data_received(data)
        if self._since_progress > MAX_HEAD and not self.transport.is_closing():
            self.send_400_response(_TOO_LARGE)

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
