### Choosing a dealt mystery.

ui-story-mystery-title = Endless Mysteries
ui-story-mystery-tagline = A new case every time, with half of the evidence each.
ui-story-mystery-role-a = The Notebook
ui-story-mystery-role-b = The Lens
ui-story-mystery-setting = Setting
ui-story-mystery-setting-name = { $setting ->
    [manor] Trouble at Harrowby
    [club] Nights at the Blue Heron
    [moon] Incident at Tranquillity
   *[village] The Little Dunnock Show
}
ui-story-mystery-setting-about = { $setting ->
    [manor] A country house in the twenties, and an old lady who knits.
    [club] A night club in 1949, and a private eye with a bad knee.
    [moon] A very small Moon base, and its very cheerful computer.
   *[village] A village show, as told by the parish newsletter.
}
ui-story-mystery-difficulty = Difficulty
ui-story-mystery-minutes = About { $minutes } minutes.
ui-story-mystery-difficulty-about = { $difficulty ->
    [1] Two short chapters and four suspects.
    [2] Three chapters, four suspects and a motive to find.
    [3] Three harder chapters and five suspects.
    [4] Four long chapters and five suspects.
   *[5] Five chapters and six suspects. Use the notepad.
}
ui-story-mystery-start = Open the case
