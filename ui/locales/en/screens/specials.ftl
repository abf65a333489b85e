### Tonight's game with its calendar, and the house.

ui-tonight = Tonight’s game
ui-tonight-kind = { $engine ->
    [story] A small mystery
    [defuse] One ticking box
    [labyrinth] One dark maze
   *[other] Something new
}
ui-tonight-detail = { $kind } · about 5 min
ui-tonight-done = { $kind } · won
ui-tonight-about = Every pair has the same one today. Tomorrow brings another.
ui-tonight-about-done = You have won today’s. Tomorrow brings another.
ui-tonight-play = Play
ui-tonight-again = Play it again
ui-tonight-calendar = Days that you have played
ui-tonight-earlier = Earlier month
ui-tonight-later = Later month
ui-tonight-day = { $mark ->
    [won] { $date }: won
    [tried] { $date }: played
   *[none] { $date }
}
ui-tonight-won = Won
ui-tonight-tried = Played

ui-house = The house
ui-house-waiting = A door is waiting
ui-house-keys-to-go = { $n ->
    [one] One key to go
   *[other] { $n } keys to go
}
ui-house-all-open = Every door is open
ui-house-about = Four doors, and one story behind them. They open to the keys that you win together, and you have { $keys }.
ui-house-door = Door { $door }
ui-house-door-title = { $door ->
    [1] The Kettle Is On
    [2] The Captain Sails at Six
    [3] Everything Must Go
   *[4] High Water
}
ui-house-locked = Opens to { $keys } keys
ui-house-after = Opens after door { $door }
ui-house-open = Go in
ui-house-go-on = Go on
ui-house-again = Visit again
ui-house-journal = Your evenings
