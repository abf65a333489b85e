title: The Late Sir Hector
deed: the murder
opening: Sir Hector Harrowby announced at dinner last night that he had something to say about everybody. He has been found at his desk, struck down at the word "Firstly".
meanwhile: The rest of Sir Hector's notes have been found. They go up to "Nineteenthly", and everybody has been very quiet since.
means: [the candlestick, the croquet mallet, the bust of Milton, the doorstop, the flatiron, the stuffed pike]
ending: Sir Hector's speech is read at the funeral. It turns out to be about drains.
