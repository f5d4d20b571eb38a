### All that Wordnook says, in English. ARCHITECTURE.md tells how to add a sentence.
### A message that starts small and has no full stop follows a colon, or stands as a label.

## Lists of words. $others has commas between.

list-and = { $others } and { $last }
list-or = { $others } or { $last }

## Text that is no word, guess or number

error-blank-guess = a guess cannot be blank
error-language-code = use a language code of two or three letters, such as es, fr or de
error-limit = choose a whole number from 1 to { $most }
error-hint-length = the hint has { $hint } places and the guess has { $guess }; give one mark for each letter
error-hint-sign = place { $place } of the hint is '{ $sign }'; write the guess's letter there as a capital if it is right, small if it is elsewhere, or _
error-not-a-letter = '{ $sign }' is not a letter; use 1 to { $most } letters of any alphabet
error-word-length = it has { $length } letters; use 1 to { $most } letters of any alphabet
