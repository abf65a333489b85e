## Refusals

story-empty-answer = Type an answer first.
story-too-long = The answer is shorter than that.
story-one-answer = One answer at a time. Which will it be?
story-misspelt = Nearly: check the spelling.
story-part-of-the-answer = Nearly: type all of it.
story-misworded = Nearly: check how you typed it.
story-wordy = Nearly: type the answer by itself.
story-partner-nearly = Nearly: check how your partner's half was typed.
story-no-such-option = That is not an option.
story-incomplete-order = Put every item in order, once each.
story-incomplete-dials = Set each dial to one of its positions.
story-incomplete-accusation = Answer every part of the accusation.
story-not-a-lock = This stage ends with an accusation.
story-not-an-accusation = It is not time to accuse anyone.
story-no-such-control = That is not there to work now.
story-takes-no-answer = This lock takes no answer. It opens by itself.
story-not-split = This lock takes one answer.
story-both-halves = Enter both halves: yours, and the one that your partner says.
story-already-tried = You have already tried that. Change something first.
story-no-more-hints = There are no more hints here.
story-only-watching = This one is for your partner to solve. You can watch.
story-no-reveal = There is no solution to show now.
story-bad-difficulty = Choose a difficulty of 1, 2, 3, 4 or 5.
story-bad-setting = There is no such setting. Choose { $settings }.

## Where a stage stands in the story

story-chapter-label = Chapter { $number } of { $count }
story-finale-label = Finale
story-finale-brief = The finale

## Warnings

story-miss-warning = Warning: a wrong answer would use up the clock and end the story.
story-hint-warning = Warning: this hint would use up the clock and end the story. Both ask again to take it anyway.

## In place of what an author left out

story-suspects-title = Suspects
story-accusation-title = The Accusation
story-last-lock-title = The Last Lock
story-accusation-prompt = What really happened?
story-fail-ending = This time, the story keeps its secret.
