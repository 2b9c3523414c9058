"""A screenshot, fitted into whatever room there is."""

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from scout_ui.deals.pictures import rounded
from scout_ui.theme.colours import colours
from scout_ui.theme.scale import Space, Type
from scout_ui.widgets.labels import set_tooltip

_SMALLEST = QSize(160, 100)
_MAGNIFICATION = 3


class Picture(QWidget):
    """Shows `placeholder` while it has no image."""

    def __init__(self, name: str, placeholder: str = "") -> None:
        super().__init__()
        self.image = QImage()
        self._placeholder = placeholder
        self.setAccessibleName(name)
        self.setMinimumSize(_SMALLEST)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_image(self, image: QImage) -> None:
        self.image = image
        self.update()

    def show_words(self, placeholder: str) -> None:
        self._placeholder = placeholder
        self.show_image(QImage())

    def paintEvent(self, event: QPaintEvent) -> None:
        frame = rounded(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(frame, QColor(colours().raised))
            if self.image.isNull():
                painter.setFont(Type.SMALL.font())
                painter.setPen(QColor(colours().muted))
                room = self.rect().adjusted(Space.L, 0, -Space.L, 0)
                painter.drawText(
                    room, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self._placeholder
                )
            else:
                painter.setClipPath(frame)
                self._draw_image(painter)
                painter.setClipping(False)
            painter.strokePath(frame, QPen(QColor(colours().border), 1))

    def _draw_image(self, painter: QPainter) -> None:
        place = self._place()
        pixels = (place.size() * self.devicePixelRatioF()).toSize()
        painter.drawImage(place, self.image.scaled(pixels, mode=Qt.TransformationMode.SmoothTransformation))

    def _place(self) -> QRectF:
        place = QRectF(QPointF(), self.image.size().scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio))
        place.moveCenter(QRectF(self.rect()).center())
        return place


class PagePicture(Picture):
    """A whole page is too small to read, so a click magnifies it, and the pointer then moves it."""

    def __init__(self, name: str, placeholder: str = "") -> None:
        super().__init__(name, placeholder)
        self.magnified_at: QPointF | None = None
        self.setMouseTracking(True)

    def show_image(self, image: QImage) -> None:
        super().show_image(image)
        self.setCursor(Qt.CursorShape.ArrowCursor if image.isNull() else Qt.CursorShape.PointingHandCursor)
        set_tooltip(self, "" if image.isNull() else "Click to magnify")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._magnify(event.position() if self.magnified_at is None else None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.magnified_at is not None:
            self._magnify(event.position())

    def leaveEvent(self, event: QEvent) -> None:
        self._magnify(None)

    def _magnify(self, at: QPointF | None) -> None:
        self.magnified_at = at
        self.update()

    def _draw_image(self, painter: QPainter) -> None:
        if (at := self.magnified_at) is None:
            super()._draw_image(painter)
        else:
            place = self._place()
            corner = at + (place.topLeft() - at) * _MAGNIFICATION
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(QRectF(corner, place.size() * _MAGNIFICATION), self.image)
