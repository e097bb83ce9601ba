"""Stands in for psygnal, with which anywidget follows a file as it is edited. None is, here."""


class Signal:
    def __init__(self, *_types: type) -> None:
        pass

    def connect(self, _listener: object) -> None:
        pass
