"""Pixels from a picture file, within a fixed amount of memory."""

import io
import threading
import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager

from PIL import Image, UnidentifiedImageError

# A game's files are a stranger's, and some of Pillow's other formats start programs.
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
# More than a whole A3 page at 600 dpi.
MOST_PIXELS = 80_000_000
# For all threads together. A pixel takes 4 bytes, and working on it takes a copy or two.
_PIXELS_AT_ONCE = 12_000_000
_TOO_LARGE = f"it has more than {MOST_PIXELS // 1_000_000} million pixels. Save a smaller copy"

# Pillow warns of damaged metadata, which does no harm, and of sizes that `opened` refuses in plainer words.
warnings.filterwarnings("ignore", module=r"PIL\.")


class BadPictureError(Exception):
    """The message gives the cause and what to do, to follow "cannot be shown: "."""


class _PixelBudget:
    """Makes a thread wait while others hold too many pixels. A picture larger than the whole budget goes alone."""

    def __init__(self) -> None:
        self._held = 0
        self._changed = threading.Condition()

    @contextmanager
    def holding(self, pixels: int) -> Iterator[None]:
        with self._changed:
            self._changed.wait_for(lambda: self._held == 0 or self._held + pixels <= _PIXELS_AT_ONCE)
            self._held += pixels
        try:
            yield
        finally:
            with self._changed:
                self._held -= pixels
                self._changed.notify_all()


_BUDGET = _PixelBudget()


def opened(data: bytes) -> Image.Image:
    """Reads only the head of the file. The content decides its format, whatever the file is called."""
    try:
        image = Image.open(io.BytesIO(data), formats=_FORMATS)
    except UnidentifiedImageError:
        raise BadPictureError("the file is damaged, or is not PNG, JPEG, WebP or GIF. Save it again as one") from None
    except Image.DecompressionBombError:
        raise BadPictureError(_TOO_LARGE) from None
    except (OSError, ValueError) as error:
        raise _damaged(error) from None
    if image.width * image.height > MOST_PIXELS:
        raise BadPictureError(_TOO_LARGE)
    return image


@contextmanager
def decoded(image: Image.Image, least: tuple[int, int]) -> Iterator[None]:
    """The image has its pixels within the block. A JPEG is decoded at a fraction of its size, if that is `least`."""
    image.draft(None, least)
    with _BUDGET.holding(image.width * image.height), closing(image):
        try:
            image.load()
        except (OSError, ValueError, SyntaxError) as error:
            raise _damaged(error) from None
        yield


def _damaged(error: Exception) -> BadPictureError:
    cause = "cut short" if "truncated" in str(error).casefold() else "damaged or cut short"
    return BadPictureError(f"the file is {cause}. Save or copy it again")
