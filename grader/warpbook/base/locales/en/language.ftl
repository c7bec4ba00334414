# The language's own name for itself, and its tag for a web page.
language-name = English
language-tag = en
# Stands at the foot of each page of the book. A translation says who made it.
language-credit = Written in English.
language-unknown = There is no language { $name }. The languages are { $known }.
language-damaged = { $file } is damaged. Delete it, and choose again with ./warpbook language.
language-current = The language is { $name }. To change it: ./warpbook language CODE, with one of { $known }.
language-changed = The language is now { $name }. { $count ->
        [0] No file needed other comments.
        [one] The comments of 1 file were changed.
       *[other] The comments of { $count } files were changed.
    }
language-edits-kept = { $count ->
        [one] 1 file that you have edited was
       *[other] { $count } files that you have edited were
    } left alone.
language-overruled = WARPBOOK_LANG is set, and goes before this choice.
language-offer = For comments in your language too: ./warpbook language { $language }
language-bad-po = { $file } is not a PO file in UTF-8: { $problem }
language-not-utf8 = { $file } is not in UTF-8. Save it as that.
language-is-source = English is what the others are translated from. Name another language.
language-accept-what = Name each file that you have compared with its English.
language-no-twin = { $file } cannot be accepted: it must be a page or a figure named like README.{ $language }.md beside its English, or a file in locales/{ $language }/.
language-file-missing = is missing
language-file-older = is older than its English. Correct it, and --accept it.
language-other-outline = has other headings or blocks of code than its English
language-other-code = quotes other code than its English
language-not-fluent = is not valid Fluent at: { $phrase }
language-entry-missing = lacks { $entry }
language-entry-unknown = has { $entry }, which the English lacks
language-entry-older = { $entry } is older than its English. Correct it, and --accept the file.
language-entry-differs = { $entry } differs from its English in { $parts }
language-phrase-missing = has no translation, or a fuzzy one, of: { $phrase }
language-comment-shape = needs the lines of its English, with the same ones empty or beginning with TODO: { $phrase }
language-comment-twice = translates two comments alike, and each needs its own words: "{ $phrase }" and "{ $other }"
language-comment-wide = makes a line wider than { $most } columns: { $phrase }
language-tally = { $count ->
        [0] The translation is up to date.
        [one] 1 thing is left to do.
       *[other] { $count } things are left to do.
    }
