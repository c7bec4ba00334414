# The frame of --help, and what a wrong call is told.
usage-line = Usage: { $command } { $arguments }
usage-heading = { $kind ->
        [argument] Arguments:
        [option] Options:
       *[command] Commands:
    }
usage-help = Show this message and exit.
usage-required = [required]
usage-default = [default: { $value }]
usage-try-help = Try '{ $command } -h' for help.
usage-no-command = Error: No such command '{ $name }'.
usage-no-option = Error: No such option: { $name }.
usage-guess = Did you mean { $names }?
usage-missing = Error: Missing { $name }.
usage-not-a-choice = Error: Invalid value for { $name }: { $typed } is not one of { $choices }.
usage-bad-value = Error: Invalid value for { $name }: { $said }
usage-wrong-call = Error: { $said }
