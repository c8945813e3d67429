"""Makes the docs' picture of a phone, in Chromium: python -m tests.phone_picture."""

import os
import re
import subprocess
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image

from tests.chromium import Visitor, chromium
from tests.guests import HOST
from tests.helpers import HEARTS

GAME = "--unattended", "--guests", "1", "--seed", "7", "--web", "0", "--level", "rex,mabel,luna"


def photograph(link):
    with chromium() as browser:
        visitor = Visitor(browser, (390, 844))
        visitor.page.goto(link)
        visitor.page.get_by_role("textbox").fill("Ada")
        visitor.tap("Sit down", "ace of spades", "queen of hearts", "eight of hearts", "Pass")
        visitor.until("Your turn")
        visitor.page.wait_for_timeout(13_000)  # for the note on the seed to fade
        visitor.tap("seven of clubs")
        visitor.page.wait_for_timeout(1000)
        return Image.open(BytesIO(visitor.page.screenshot())).convert("RGB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        env = os.environ | {"HEARTS_HOME": home}
        with subprocess.Popen([HEARTS, *HOST, *GAME], env=env, stdout=subprocess.PIPE) as host:
            try:
                link = next(filter(None, (re.match(rb"http\S+", line) for line in host.stdout)))
                picture = photograph(link[0].decode())
            finally:
                host.terminate()
    picture.quantize(128).save(Path(__file__).parents[1] / "docs" / "phone.png", optimize=True)
