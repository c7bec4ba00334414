"""The start of ./warpbook. It may import only the standard library until the packages are in."""

import sys

from warpbook.base.errors import WarpbookError, describe
from warpbook.base.messages import joined
from warpbook.base.notices import notice
from warpbook.toolchain import packages


def launch() -> None:
    try:
        packages.make_importable(packages.requirements())
    except (WarpbookError, OSError) as error:
        notice(joined(["warpbook: ", describe(error)]))  # The catalogue may be out of reach.
        sys.exit(2)

    from warpbook.commands.cli import main

    main()
