from collections.abc import Callable

class JsProxy: ...

class JsCallback(JsProxy):
    def destroy(self) -> None: ...

class JsNull:
    """JavaScript's null, which is not None. Pass any value that may be null through `bridge.optional`."""

class JsException(Exception):
    name: str

jsnull: JsNull

def create_once_callable(action: Callable[..., object], /) -> JsCallback: ...
def create_proxy(action: Callable[..., object], /) -> JsCallback: ...
def to_js(value: object, /, *, dict_converter: object = ...) -> JsProxy: ...
