"""Types for the parts of the browser's API that the site uses through Pyodide.

The published stubs do not fit. pyodide-py needs Python 3.14, and webtypy types JavaScript's null as None,
which hides the main mistake that these types should catch. There is one `Event` class for all events and
one `Node` class for all elements, because a listener or a selector does not say which kind it will get.
"""

from asyncio import Future
from collections.abc import Callable, Iterator
from typing import Any, Generic, Literal, TypeVar

from pyodide.ffi import JsCallback, JsNull, JsProxy

_T = TypeVar("_T")

class _Class(Generic[_T]):
    def new(self, *arguments: object) -> _T: ...

class _Array(Generic[_T]):
    length: int
    def __iter__(self) -> Iterator[_T]: ...
    def __contains__(self, item: _T) -> bool: ...
    def to_py(self) -> list[_T]: ...

class EventTarget:
    def addEventListener(self, name: str, listener: JsCallback, capture: bool = ...) -> None: ...
    def removeEventListener(self, name: str, listener: JsCallback, capture: bool = ...) -> None: ...
    def dispatchEvent(self, event: Event) -> bool: ...

class Event:
    type: str
    target: Node
    timeStamp: float
    isTrusted: bool
    cancelable: bool
    defaultPrevented: bool
    persisted: bool
    answered: bool
    """The site adds this attribute, and sets it once a handler has dealt with the event."""
    key: str
    keyCode: int
    isComposing: bool
    code: str
    repeat: bool
    shiftKey: bool
    ctrlKey: bool
    altKey: bool
    metaKey: bool
    pointerId: int
    pointerType: str
    isPrimary: bool
    button: int
    buttons: int
    detail: int
    clientX: float
    clientY: float
    dataTransfer: DataTransfer
    data: Any
    def preventDefault(self) -> None: ...
    def stopPropagation(self) -> None: ...
    def stopImmediatePropagation(self) -> None: ...

# Elements

class Rect:
    left: float
    top: float
    right: float
    bottom: float
    width: float
    height: float

class Style:
    fontSize: str
    def setProperty(self, name: str, value: str) -> None: ...

class ClassList:
    def toggle(self, name: str, on: bool) -> bool: ...

class _Parent(EventTarget):
    firstElementChild: Node
    childElementCount: int
    def querySelector(self, selector: str) -> Node | JsNull: ...
    def querySelectorAll(self, selector: str) -> _Array[Node]: ...

class Node(_Parent):
    parentElement: Node | JsNull
    textContent: str
    className: str
    lang: str
    classList: ClassList
    style: Style
    inert: bool
    tabIndex: int
    clientLeft: int
    clientTop: int
    clientWidth: int
    clientHeight: int
    scrollTop: float
    scrollHeight: float
    scrollLeft: float
    def matches(self, selector: str) -> bool: ...
    def requestFullscreen(self) -> Future[None]: ...
    def closest(self, selector: str) -> Node | JsNull: ...
    def contains(self, other: Node) -> bool: ...
    def compareDocumentPosition(self, other: Node) -> int: ...
    def append(self, child: Node) -> None: ...
    def prepend(self, child: Node) -> None: ...
    def replaceChildren(self) -> None: ...
    def remove(self) -> None: ...
    def hasAttribute(self, name: str) -> bool: ...
    def getAttribute(self, name: str) -> str | JsNull: ...
    def setAttribute(self, name: str, value: str) -> None: ...
    def removeAttribute(self, name: str) -> None: ...
    def getBoundingClientRect(self) -> Rect: ...
    def getClientRects(self) -> _Array[Rect]: ...
    def scrollIntoView(self, options: JsProxy) -> None: ...
    def setPointerCapture(self, pointer: int) -> None: ...
    def focus(self, options: JsProxy = ...) -> None: ...
    def click(self) -> None: ...
    # A template, a link
    content: _Parent
    href: str
    download: str
    # A form or a field
    name: str
    value: str
    checked: bool
    files: _Array[File]
    def select(self) -> None: ...
    def toDataURL(self) -> str: ...
    def reportValidity(self) -> bool: ...
    # A dialog
    open: bool
    def show(self) -> None: ...
    def showModal(self) -> None: ...
    def close(self, answer: str = ...) -> None: ...
    # An image
    complete: bool
    naturalWidth: int

class Document(_Parent):
    documentElement: Node
    activeElement: Node
    title: str
    domain: str
    hidden: bool
    def createElement(self, tag: str) -> Node: ...
    def importNode(self, node: Node, deep: bool) -> Node: ...
    def elementFromPoint(self, x: float, y: float) -> Node | JsNull: ...
    fullscreenEnabled: bool
    fullscreenElement: Node | JsNull
    def exitFullscreen(self) -> Future[None]: ...
    def hasFocus(self) -> bool: ...
    def execCommand(self, command: str) -> bool: ...

class _Ruler:
    font: str
    def measureText(self, text: str) -> Rect: ...

class OffscreenCanvas:
    def getContext(self, kind: str) -> _Ruler: ...

class ResizeObserver:
    def observe(self, node: Node) -> None: ...
    def disconnect(self) -> None: ...

class IntersectionObserver:
    def observe(self, node: Node) -> None: ...
    def disconnect(self) -> None: ...

class MediaQueryList(EventTarget):
    matches: bool

# Files and text

class ArrayBuffer:
    byteLength: int
    def to_bytes(self) -> bytes: ...

class Blob(JsProxy):
    def arrayBuffer(self) -> Future[ArrayBuffer]: ...

class File:
    name: str
    size: int
    def arrayBuffer(self) -> Future[ArrayBuffer]: ...

class FileReader(EventTarget):
    def readAsText(self, blob: JsProxy, encoding: str) -> None: ...
    def readAsDataURL(self, blob: JsProxy) -> None: ...

class Download:
    """This class is defined in www/downloads.js."""

    path: str
    received: int
    status: int
    stalled: bool
    fault: Literal["", "unreachable", "refused", "incomplete"]
    bytes: ArrayBuffer | JsNull
    finished: Future[None]
    def cancel(self) -> None: ...

class Editor:
    """This class is defined in www/lab-editor.js."""

    def read(self) -> str: ...
    def open(self, text: str) -> None: ...
    def replace(self, text: str) -> None: ...
    def mark(self, lines: str) -> None: ...
    def show(self, line: int, focus: bool) -> None: ...
    def destroy(self) -> None: ...
    def focus(self) -> None: ...

class _Downloads:
    def start(self, name: str, fresh: bool) -> Download: ...
    def releaseOnServer(self) -> Future[str]: ...

class DataTransfer:
    types: _Array[str]
    files: _Array[File]

class _URL:
    revokeObjectURL: JsCallback
    def createObjectURL(self, blob: JsProxy) -> str: ...

class Formatter:
    def format(self, value: float | JsProxy) -> str: ...

class DisplayNames:
    def of(self, code: str) -> str: ...

class Collator:
    compare: JsProxy

class _Intl:
    Collator: _Class[Collator]
    DateTimeFormat: _Class[Formatter]
    Locale: _Class[Locale]
    DisplayNames: _Class[DisplayNames]
    ListFormat: _Class[Formatter]
    NumberFormat: _Class[Formatter]

class Locale:
    def getWeekInfo(self) -> _WeekInfo: ...

class _WeekInfo:
    firstDay: int

class Date:
    def getFullYear(self) -> int: ...
    def getMonth(self) -> int: ...
    def getDate(self) -> int: ...
    def toLocaleString(self, language: str | None, style: JsProxy) -> str: ...

class Clipboard:
    def writeText(self, text: str) -> Future[None]: ...

class Storage:
    def getItem(self, key: str) -> str | JsNull: ...
    def setItem(self, key: str, text: str) -> None: ...
    def removeItem(self, key: str) -> None: ...

# Sound

class AudioParam:
    def setValueAtTime(self, value: float, time: float) -> None: ...
    def linearRampToValueAtTime(self, value: float, time: float) -> None: ...
    def exponentialRampToValueAtTime(self, value: float, time: float) -> None: ...

class AudioNode:
    type: str
    frequency: AudioParam
    gain: AudioParam
    def connect(self, to: AudioNode) -> AudioNode: ...
    def start(self, time: float) -> None: ...
    def stop(self, time: float) -> None: ...

class MediaDevices:
    def enumerateDevices(self) -> Future[JsProxy]: ...

class AudioContext:
    state: str
    currentTime: float
    destination: AudioNode
    def resume(self) -> Future[None]: ...
    def createOscillator(self) -> AudioNode: ...
    def createGain(self) -> AudioNode: ...

# Workers and messages

class MessagePort(EventTarget):
    def postMessage(self, message: object) -> None: ...
    def start(self) -> None: ...
    def close(self) -> None: ...

class MessageChannel:
    port1: MessagePort
    port2: MessagePort

class ServiceWorker(EventTarget):
    state: str
    def postMessage(self, message: JsProxy) -> None: ...

class Registration(EventTarget):
    installing: ServiceWorker | JsNull
    waiting: ServiceWorker | JsNull
    active: ServiceWorker | JsNull
    def update(self) -> Future[None]: ...

class ServiceWorkers(EventTarget):
    ready: Future[Registration]
    controller: ServiceWorker | JsNull
    def register(self, script: str) -> Future[Registration]: ...

# The window

class _Estimate:
    usage: int
    quota: int

class _Cache:
    def keys(self) -> Future[list[object]]: ...
    def put(self, address: str, response: object) -> Future[None]: ...
    def delete(self, address: str) -> Future[bool]: ...

class _Caches:
    def open(self, name: str) -> Future[_Cache]: ...

class _StorageManager:
    def persist(self) -> Future[bool]: ...
    def estimate(self) -> Future[_Estimate]: ...

class Navigator:
    userAgent: str
    storage: _StorageManager
    onLine: bool
    clipboard: Clipboard
    mediaDevices: MediaDevices
    serviceWorker: ServiceWorkers
    def share(self, what: JsProxy) -> Future[None]: ...

class Location:
    href: str
    hash: str
    def reload(self) -> None: ...

class _HistoryState:
    person: str
    assignment: str

class History:
    state: _HistoryState
    def pushState(self, state: object, title: str, address: str = ...) -> None: ...
    def replaceState(self, state: object, title: str, address: str = ...) -> None: ...
    def back(self) -> None: ...

class _Function:
    def bind(self, this: object, *arguments: object) -> Callable[[], None]: ...

class _Console:
    def error(self, text: str) -> None: ...

class _Performance:
    def now(self) -> float: ...

class _Object:
    fromEntries: JsCallback
    def keys(self, of: object) -> _Array[str]: ...

class _Language:
    code: ArrayBuffer | JsNull
    home: str
    locale: str
    paths: list[str]
    def backToFixed(self) -> None: ...

class _Database:
    def open(self, changed: JsCallback) -> ArrayBuffer: ...
    def ask(self, question: str, answered: JsCallback) -> None: ...

class _Header:
    def showScreen(self, name: str) -> None: ...
    def showLocation(self, here: str, backLabel: str, backAddress: str) -> None: ...
    def showPlayer(self, name: str, assignment: str) -> None: ...

class _Screens:
    def addPart(self, json: str) -> None: ...
    def complete(self, root: Node, template: Node) -> None: ...

class _Templates:
    def restoreFields(self, listening: bool) -> None: ...

class Window(EventTarget):
    parent: Window
    opener: Window | None
    event: Event | None
    location: Location
    history: History
    navigator: Navigator
    localStorage: Storage
    sessionStorage: Storage
    console: _Console
    performance: _Performance
    devicePixelRatio: float
    Array: Any
    AudioContext: _Class[AudioContext]
    Blob: _Class[Blob]
    Date: _Class[Date]
    FileReader: _Class[FileReader]
    Intl: _Intl
    Map: _Class[Any]
    MessageChannel: _Class[MessageChannel]
    Object: _Object
    OffscreenCanvas: _Class[OffscreenCanvas]
    PointerEvent: _Class[Event]
    Event: _Class[Event]
    Reflect: Any
    ResizeObserver: _Class[ResizeObserver]
    IntersectionObserver: _Class[IntersectionObserver]
    TextDecoder: _Class[Any]
    TextEncoder: _Class[Any]
    URL: _URL
    Worker: object
    threeFrontsDatabase: _Database
    caches: _Caches
    Response: _Class[object]
    ArrayBuffer: _Class[object]
    isSecureContext: bool
    threeFrontsDownloads: _Downloads
    threeFrontsHeader: _Header
    threeFrontsLanguage: _Language
    threeFrontsScreens: _Screens
    threeFrontsTemplates: _Templates
    queueMicrotask: _Function
    def threeFrontsCanvas(self, canvas: Node, ratio: float) -> Callable[[JsProxy], None]: ...
    def threeFrontsEditor(self, box: Node, settings: str, *handlers: JsCallback) -> Editor: ...
    def matchMedia(self, query: str) -> MediaQueryList: ...
    def getComputedStyle(self, node: Node) -> Style: ...
    def setTimeout(self, action: JsCallback, ms: float, *arguments: object) -> int: ...
    def clearTimeout(self, handle: int) -> None: ...
    def requestAnimationFrame(self, action: JsCallback) -> int: ...
    def cancelAnimationFrame(self, handle: int) -> None: ...
    def open(self, address: str) -> Window | JsNull: ...
    def print(self) -> None: ...

window: Window
document: Document
