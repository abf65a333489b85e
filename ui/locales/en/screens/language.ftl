### Choosing a language, and a game that lacks one.

ui-language = Language
ui-language-unloaded = That language could not be fetched. Check your connection, and open Two Keys again.
ui-language-ribbon = Not translated
ui-language-lacking = This game has not been translated into your language, so you will read it as it was written.
ui-language-partner-lacking = This game has not been translated into { $partner }’s language, so they will read it as it was written.
