toml-invalid = { $file } is not valid TOML in UTF-8: { $error }
toml-other-version = { $file }: this Warpbook reads such files of version { $version }. Update it.
toml-slip = { $place }: { $problem }
toml-unknown-key = unknown key `{ $key }`
toml-missing-key = `{ $key }` is missing
toml-out-of-range = `{ $key }` must be a number from { $low } to { $high }
toml-wrong-value = { $value } is not one of { $choices }
toml-any-number = a whole number
toml-wrong-type = it must be { $type ->
        [str] text, in quotes
        [datetime] a date and time, such as 2026-10-01T23:59:00+01:00
        [int] a whole number
        [float] a number
        [bool] true or false
        [array] a list
       *[object] a table
    }
