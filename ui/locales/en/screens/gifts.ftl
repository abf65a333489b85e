### A gift in the library, and its letter.

ui-gift-from = A gift from { $from }
ui-gift-for = Your gift for { $name }
ui-gift-offered = { $changed ->
    [yes] It has been changed since you were given it.
   *[no] Made for you, and yours to keep on this device.
}
ui-gift-accept = Accept it
ui-gift-arriving = On its way across the table…
ui-gift-unwrap = Unwrap it
ui-gift-unwrap-for = Unwrap it for { $name }
ui-gift-awaits-accepting = Waiting for { $name } to accept it
ui-gift-awaits-unwrapping = Waiting for { $name } to unwrap it
ui-gift-opens-on = Not to be opened before { $date }.
ui-gift-opens-at-keys = { $keys ->
    [one] It opens when you have won one more key together.
   *[other] It opens when you have won { $keys } more keys together.
}
ui-gift-to-give = { $n ->
    [one] You have a gift to give
   *[other] You have { $n } gifts to give
}
ui-gift-to-give-detail = { $name } cannot see this.
ui-gift-letter-from = A letter from { $from }
ui-gift-letter-kept = You can read it again from your keyring.
