# These are shown before Fluent has been fetched, so each is one line with only plain variables.
launcher-fetching = Fetching { $names } into { $folder } ...
launcher-fetch-failed = could not fetch { $names }. Check the network, or install them yourself.
launcher-no-pip = this Python has no pip. Install it, then try again.
