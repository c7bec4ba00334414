# The words for explain/causes/characters.toml.

cause_characters-utf16-source = The source file is saved as UTF-16, in which every other byte is zero. nvcc and gcc cannot read it.
cause_characters-utf16-source-fix = Save it as UTF-8. Notepad calls UTF-16 "Unicode", and `>` in Windows PowerShell writes it.

cause_characters-full-width-semicolon = The statement ends in a full-width semicolon (U+FF1B), as a Chinese or Japanese input method types it. It looks right, but the compiler takes it for part of the word before it.
cause_characters-full-width-semicolon-fix = Switch the input method to English and retype it as an ASCII semicolon.

cause_characters-full-width-after-paren = The line ends in a full-width semicolon (U+FF1B), as a Chinese or Japanese input method types it. The compiler does not take it for a semicolon.
cause_characters-full-width-after-paren-fix = Switch the input method to English and retype it as an ASCII semicolon.

cause_characters-non-ascii-character = The code has a character that is not ASCII outside any comment or string: a full-width bracket, comma or semicolon, a curly quote, a long dash or an invisible space. Input methods, web pages and PDFs bring them in.
cause_characters-non-ascii-character-fix = Delete the marked character and type it again with an English keyboard layout. If none is visible, retype the line.

cause_characters-literal-suffix = A number runs straight into characters that are not part of it. Often that is a full-width semicolon or bracket from a Chinese or Japanese input method.
cause_characters-literal-suffix-fix = Retype what follows the number in ASCII. A float needs its point: 2.0f, not 2f.
