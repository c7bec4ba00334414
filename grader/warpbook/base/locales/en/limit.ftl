# These four complete "passed the limit of".
limit-output = { $mebibytes } MiB of output
limit-processes = { $count } processes
limit-memory = { $gibibytes } GiB of memory
limit-files = { $mebibytes } MiB of files

limit-bad-cache-size = WARPBOOK_CACHE_MB is { $value }, which is not a whole number.
limit-low-ulimit = This shell has a low { $limits }. Check again from one without.
limit-no-bubblewrap =
    grading needs bubblewrap, to confine students' code. Install it:
      sudo apt install bubblewrap
    or, without root:
      conda install -c conda-forge bubblewrap
    { limit-without-sandbox }
limit-no-sandbox =
    bubblewrap cannot make a sandbox here: { $said }
    It must be version 0.8 or later, and allowed to make user namespaces. Docker forbids those, and on Ubuntu 24.04 an administrator must allow them:
      sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
    { limit-without-sandbox }
limit-without-sandbox = Or pass --no-sandbox, which lets students' code do whatever you can.
