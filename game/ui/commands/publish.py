"""`spellterm publish`: a static site that plays the campaign in a browser."""

from argparse import Namespace

from game.content import cache
from game.ui import screen
from game.ui.web import site


def run(args: Namespace) -> int:
    campaign = cache.load(args.pack)
    size = site.publish(campaign, args.out, args.runtime)
    whence = (
        "Pyodide is included." if args.runtime else f"Readers also download Pyodide {site.PYODIDE} from its makers."
    )
    screen.say(f"Published {campaign.setting.title} in {args.out} ({size / 1e6:.1f} MB). {whence}")
    screen.say("Put the folder on any static web host. To try it first, run this and open http://127.0.0.1:8000/")
    screen.say(f"  {site.serving(args.out)}")
    return 0
