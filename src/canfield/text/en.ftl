### Every sentence that a player sees or hears, in Fluent (https://projectfluent.org/).
###
### A card arrives in notation. CARD() writes it as `card-face` does, and NAME() as `card-name`
### does; either takes several. CLOCK() writes milliseconds as a time, SIGNED() a score, and DATE()
### a date given as 2030-12-31. An option `case: "…"` of CARD() or NAME() arrives as $case,
### which is otherwise "none".
### The page fetches the groups from Hints on only once it is playable.
### In text for the page's markup, *stars* make bold and `backticks` make a key.

## Cards

language-name = English
card-face =
    { $rank ->
        [T] 10
       *[other] { $rank }
    }{ $suit ->
        [C] ♣
        [D] ♦
        [H] ♥
       *[S] ♠
    }
card-name = { rank-name } of { suit-name }
rank-name =
    { $rank ->
        [A] Ace
        [T] 10
        [J] Jack
        [Q] Queen
        [K] King
       *[other] { $rank }
    }
suit-name =
    { $suit ->
        [C] clubs
        [D] diamonds
        [H] hearts
       *[S] spades
    }
card-count =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
game-count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }

## The page

app-name = Canfield
app-title = Canfield solitaire
app-description = Canfield (Demon) solitaire. Free, offline, and without accounts or tracking.
not-loaded = Canfield has not loaded. It needs JavaScript, WebAssembly and, on the first visit, a connection.
engine-failed = The game’s engine could not load. Your saves are untouched. ({ $cause })
unsupported = This browser cannot run Canfield: it is too old, or has WebAssembly switched off. The game needs { $browsers }, or later. Update this browser, or open the page in another.
try-again = Try again
welcome = New to Canfield? Learn it in two minutes.
learn = Learn by playing
share = Share
how-to-play = How to play
ok = OK
cancel = Cancel
close = Close
score = Score
balance = Balance
moves = Moves
time = Time
toolbar = Game
menu = Menu
menu-sound = Sound
menu-help-note = Rules, controls, tips and more
chances = Chances
menu-chances-note = From the cards that you have seen
menu-verdict = Can I still win?
menu-verdict-note = Looks at the hidden cards
menu-review-note = Your mistakes, your luck, and a better line
menu-practice-note = Puzzles, and your own mistakes
statistics = Statistics
new = New
undo = Undo
redo = Redo
restart = Restart
hint = Hint
review = Review
replay = Replay
settings = Settings
full-screen = Full screen
full-screen-off = Leave full screen
finish-game = Finish game
stop = Stop
see-result = See the result
deal-again = Deal again

## Deals and rules

title-daily = Daily deal
title-daily-of = Daily deal, { DATE($date) }
title-easy-daily-of = Easy daily deal, { DATE($date) }
title-date = { DATE($date) }
title-lesson = First game
title-graded = { grade } deal { $number }
title-grade =
    { $grade ->
        [easy] Easy deal
        [medium] Medium deal
        [hard] Hard deal
       *[expert] Expert deal
    }
grade =
    { $grade ->
        [easy] Easy
        [medium] Medium
        [hard] Hard
        [expert] Expert
       *[all] All games
    }
title-with-grade = { $title } · { grade }
title-number = Deal { $number }
title-custom = Custom deal
title-practice = Practice
title-puzzle = Puzzle, rated { $rating }
title-own-puzzle = From your own game
rules-name = { $options }
rules-variant =
    { $value ->
        [storehouse] Storehouse
        [superior] Superior
        [rainbow] Rainbow
        [chameleon] Chameleon
       *[canfield] Canfield
    }
variant-note =
    { $value ->
        [storehouse] The 2s start up, and piles go down in suit.
        [superior] The reserve is face up, and spaces stay open.
        [rainbow] Piles go down in any suit.
        [chameleon] Only three piles, which go down in any suit.
       *[canfield] The classic: piles go down in red and black.
    }
rules-draw = Draw { $value }
rules-passes =
    { $value ->
        [0] no limit on passes
        [1] one pass
        [2] two passes
       *[3] three passes
    }
rules-whole-piles = whole piles
rules-no-build-on-base = no building on base

## The table

table = Table
table-label = Table. The base rank is { rank-name }.
table-base = Base
table-stock = Stock { $count }
table-waste = Waste
table-reserve = Reserve { $count }
table-pass = Pass { $number } of { $limit }
stock-state =
    { $count ->
        [0] Stock, empty
       *[other] Stock, { card-count }
    }
place-stock =
    { $limit ->
        [0] { stock-state }
       *[other] { stock-state }, pass { $number } of { $limit }
    }
fanned-cards =
    { $fanned ->
        [1] { NAME($top) }
        [2] { NAME($top) }, over { NAME($second) }
       *[3] { NAME($top) }, over { NAME($second) }, over { NAME($third) }
    }
place-waste =
    { $count ->
        [0] Waste, empty
       *[other] Waste, { card-count }: { fanned-cards }
    }
place-reserve =
    { $count ->
        [0] Reserve, empty
       *[other] Reserve, { card-count }: { NAME($card) }
    }
place-open-reserve = Reserve, { card-count }, from the top: { NAME($cards) }
place-pile =
    { $count ->
        [0] Pile { $number }, empty
       *[other] Pile { $number }, { card-count }: { NAME($cards) }
    }
place-foundation =
    { $count ->
        [0] Foundation of { suit-name }, empty, needs the { rank-name }
        [13] Foundation of { suit-name }, { card-count }, complete
       *[other] Foundation of { suit-name }, { card-count }, needs the { rank-name }
    }

## Moves, as a screen reader tells them

moved-cards =
    { $riders ->
        [0] { NAME($card) }
        [one] { NAME($card) } and { $riders } card on it
       *[other] { NAME($card) } and { $riders } cards on it
    }
move =
    { $move ->
        [turn] a turn of the stock
        [up] { NAME($card) } to its foundation
        [space] { moved-cards } to pile { $pile }, a space
       *[on] { moved-cards } to pile { $pile }, on the { NAME($onto) }
    }
choices-title = Which move?
say-moved = { move }.
say-sent-up = Sent up: { NAME($cards) }.
say-picked = Picked up: { NAME($card) }.
say-undone = Undone: { move }.
say-redone = Redone: { move }.
say-several =
    { $way ->
        [undone] Undone
       *[redone] Redone
    }: { $count } moves.
say-turned = { fanned-cards }.
say-stock-empty = The stock is empty.
say-waste-back = Waste put back. { place-stock }.
say-waste-top =
    { $card ->
        [none] Waste: empty.
       *[other] Waste: { NAME($card) }.
    }
say-pile-top =
    { $card ->
        [none] Pile { $number }: empty.
       *[other] Pile { $number }: { NAME($card) }.
    }
say-reserve = { place-reserve }.
say-base = The base rank is { rank-name }.
say-needs =
    { $count ->
        [0] The foundations need: nothing.
       *[other] The foundations need: { NAME($cards) }.
    }
say-cards-up = { card-count } up.
say-dealt = { $title }.
say-back = { $title } is back on the table.
say-restarted = Back at the start of this deal.
say-no-move = The { NAME($card) } has no move.
say-empty-place = No move from here.
say-finishing = Finishing the game.
say-finish-stopped = Stopped. The win is counted.
say-finish-undone = Undone: Finish game.
say-restart-undone = Undone: Restart.

## Refusals

kept-down = The { CARD($card) } stays down: the { CARD($other) } could go on it. Tap it again to send it up.
refused-no-stock = The stock and the waste are empty.
refused-no-passes =
    { $count ->
        [one] No passes are left: these rules allow { $count } pass through the stock.
       *[other] No passes are left: these rules allow { $count } passes through the stock.
    }
next-pass = Turning to the { CARD($card) } would begin pass { $number } of { $limit }.
next-pass-yes = Begin that pass
refused-part-of-pile = Under these rules, only a whole pile can move.
refused-base-card = Under these rules, nothing is built on a base card.
refused-reserve = Only the reserve’s top card can be played.
refused-foundation = The foundation of { suit-name } needs the { CARD($card) } next.
refused-covered = The { CARD($card) } cannot go up while it is covered.
refused-back-down = A card never comes back off a foundation, except by Undo.
refused-none-up = No card can go up now.
refused-pile =
    { $count ->
        [1] The { CARD($card) } takes only the { CARD($one) }.
        [4] The { CARD($card) } takes any { rank-name }, and nothing else.
       *[2] The { CARD($card) } takes only the { CARD($one) } or the { CARD($other) }.
    }

## New game

new-title = New game
new-play = What to play
new-other = Other
new-game-listed = { $game } · { $note }
new-draw = Cards in a turn of the stock
new-draw-3 = Draw 3
new-draw-1 = Draw 1
new-draw-note =
    { $draw ->
        [1] Much easier
        [3] Much harder
       *[0] The usual
    }
new-kind = Difficulty
new-random = Random
new-random-about = A random deal may be impossible. One of a set difficulty can always be won.
new-graded-about = A deal of a set difficulty can always be won.
new-daily = Daily
new-calendar = Calendar and past days
new-daily-about =
    { $count ->
        [0] All three can be won. Win any of them today to start a streak.
        [one] All three can be won, and any win counts for your streak of { $count } day.
       *[other] All three can be won, and any win counts for your streak of { $count } days.
    }
new-more = More options
new-options-changed = { $count } changed
new-number = Deal number
new-any-number = Or a link, or 52 cards
new-deal = Deal
new-searching = Looking for a deal that can be won…
new-refused = That cannot be dealt.
new-too-rare =
    { $wanted ->
        [easy] Easy deals are too rare under these rules.
        [medium] Medium deals are too rare under these rules.
        [hard] Hard deals are too rare under these rules.
       *[expert] Expert deals are too rare under these rules.
    } { $nearest ->
        [easy] Press Deal for the nearest, an Easy one.
        [medium] Press Deal for the nearest, a Medium one.
        [hard] Press Deal for the nearest, a Hard one.
       *[expert] Press Deal for the nearest, an Expert one.
    }
new-daily-played = You have played this daily deal, so playing it again is practice.
new-none-winnable = That cannot be dealt: no winnable deal was found, since these rules make them rare. Choose Random, or other rules.
new-daily-on-table = Today’s daily deal is on the table. Deal goes back to it.
new-deal-on-table = That deal is on the table. Deal starts it again.
new-deal-begun = You have begun that deal. Deal goes back to it.
casino = Casino
casino-balance = Your balance is { SIGNED($money) }.
casino-best-try = You are paid for your best try at this deal.
casino-this-game = This game
casino-about = Play money: a deal costs { $stake }, and each card on a foundation pays { $prize }.
casino-passes =
    { $count ->
        [1] One pass
       *[3] Three passes
    }
casino-today =
    { $count ->
        [0] No game yet today under these rules.
       *[other] Today, under these rules: { SIGNED($money) } in { game-count }.
    }
option-variant = Game
option-passes = Passes through the stock
option-passes-value =
    { $value ->
        [0] No limit
       *[other] { $value }
    }
option-whole-piles = Move whole piles only
option-no-build-on-base = No building on a base card
played-before = You have played this deal before, so this game is practice.

## The daily deals

calendar = Daily deals
daily-state =
    { $state ->
        [won] Won
        [caught-up] Won late
        [tried] Tried
       *[unplayed] Not played
    }
daily-which = Which of the day’s deals
menu-calendar-note = Your calendar and streak
calendar-earlier = Earlier month
calendar-later = Later month
calendar-day =
    { $state ->
        [tried] { DATE($date) }, tried
        [won] { DATE($date) }, won
        [caught-up] { DATE($date) }, won late
        [future] { DATE($date) }, still to come
       *[unplayed] { DATE($date) }, not played
    }
calendar-won = Won
calendar-caught-up = Won late
calendar-tried = Tried
daily-streak = Daily streak
daily-longest-streak = Longest daily streak
daily-grade = This deal’s grade: { grade }.
daily-play =
    { $how ->
        [resume] Go on with { DATE($date) }
        [practice] Replay { DATE($date) }
        [past] Catch up on { DATE($date) }
       *[today] Play today’s deal
    }

## Sharing

share-what = What to share
share-text = The text to share
share-result = Result
share-deal = Deal
share-position = Position
share-copy = Copy
share-copied = Copied.
share-title = Canfield: { $title } ({ $rules })
share-won =
    { $par ->
        [0] Won in { $moves } moves
       *[other] Won in { $moves } moves (par { $par })
    } · { CLOCK($time) } · { $how ->
        [practice] practice, not counted
        [alone] no help
       *[helped] with help
    }
share-bar = { $bar }

## The first game. $card is the card to move.

lesson =
    { $step ->
        [base] Send all the cards up to the four foundations. The J♥ was dealt there, so in this game each one starts with a Jack: that is the base rank. Tap the J♠.
        [reserve] That came from the reserve. Most games are lost with cards still in it, so play from it when you can. Piles go down in alternating colours: put the 8♦ on the 9♣.
        [climb] Foundations climb in suit. Send the Q♥ up, and watch the space that it leaves.
        [refill] The reserve filled the space at once, as it always does. Now send the K♥ up.
        [corner] A foundation does not stop at the King. It goes round the corner, so the A♥ is next.
        [wrap] Piles go round the corner too: a King goes on an Ace. Put the K♦ on the A♣.
        [stock] The reserve’s 5♣ needs a red 6. Tap the stock to look for one: it turns three cards at a time.
        [waste] Only the top one of the three can be played, and the 6♥ is under it. Put the 7♠ on the 8♦.
        [beneath] Taking a card frees the one beneath. Put the 6♥ on the 7♠.
        [seat] Now the reserve’s 5♣ has somewhere to go. Finding that place is most of the game.
        [join] A whole pile can move too. Put the 9♣ and its run on the 10♦, and one more card leaves the reserve.
        [onward] Those are all the rules. Now empty the reserve: send the 2♥ up.
        [left] Send the { CARD($card) } up. Cards left in the reserve: { $count }.
        [done] The reserve is gone, and the rest is routine. Press Finish game, or play it out yourself.
       *[astray] That move is allowed too. Play on as you like, or press Undo to get back to the lesson.
    }
lesson-leave = Leave the lesson
lesson-back = Back to your game
lesson-game-waits = Your earlier game waits in the Menu, under Unfinished games.

## Leaving a game

leaving-title = Leave this game?
leaving-stay = Keep playing
leaving-lost = The game on the table will count as lost.
leaving-won = The game on the table will count as won.
leaving-paid = The game on the table ends at { SIGNED($money) }.
leaving-put-away = The game on the table will be put away.
leaving-copy = Its copy in Unfinished games ends with it.
leaving-undo = Undo, at the start of the new game, brings it back.
undo-brings-back = Undo brings back your last game.
undo-takes-back-restart = Undo takes back the Restart.
redo-brings-back = This is your last game. Redo returns to the newer one.
leaving-lost-yes = Give up this game
leaving-won-yes = End it as a win
leaving-paid-yes = End this game
leaving-put-away-yes = Put it away
proposal-link =
    { $what ->
        [position] This link opens a position in { $title } ({ $rules }).
       *[deal] This link opens { $title } ({ $rules }).
    }
link-is-practice = These moves came with the link, so this game is practice.
daily-ahead = This is the daily deal of { DATE($date) }, not today’s.
daily-too-early = { DATE($date) } is still to come, so this is just a deal. Played now, it can never count as that day’s daily.
proposal-daily = This opens the daily deal of { DATE($date) } ({ $rules }).
proposal-replay = This starts again, as practice, { $title } ({ $rules }).
proposal-play-on = This goes back to { $title } ({ $rules }).
link-refused = That link cannot be used.
menu-unfinished = Unfinished games
menu-unfinished-note = Put aside, and not yet counted
unfinished-title = Which game?
unfinished-several = More than one game is in progress, and each is kept.
unfinished-note = A game that you do not pick is not counted as lost. It waits in the Menu, under Unfinished games.
unfinished-on-table = On the table
unfinished-detail =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }, { $cards ->
        [one] { $cards } card up
       *[other] { $cards } cards up
    } · { $kind ->
        [practice] { $rules } · Practice
       *[counts] { $rules }
    }

## The end of a game, and the values of figures

win-title = You won
ending-title = Game over
ending-practice = This game was practice, so it is not counted.
ending-daily = Play today’s daily deal
ending-cards-up = Cards up
win-par = Solver’s moves
win-streak = Win streak
badge-first-win = First win
badge-best-time = Best time
badge-fewest-moves = Fewest moves
badge-longest-streak = Longest streak: { $count }
value-none = –
value-coming = …
value-share = { $part } of { $whole }
value-rate = { $rate } of { $count }
value-number = { SIGNED($number) }
value-percent = { $number }%
value-tenths = { $whole }.{ $tenth }
value-time = { CLOCK($time) }
recent-lost = { $count } of 52 up

## Bad input. $text is an excerpt of it, already in quotes.

fault-not-an-object = It is not a JSON object.
fault-field-missing = The field “{ $field }” is missing.
fault-field = The field “{ $field }” cannot be { $text }.
fault-not-a-move = { $text } is not a move. Write draw, or a move like 7H:f or 7H:3.
fault-illegal-move = The move { $text } cannot be made there.
fault-deal-number = A deal number is a whole number from 1 to { $last }, not { $text }.
fault-deal-size = A deal has 52 cards, not { $count }.
fault-card-repeats =
    { $count ->
        [2] { $card } appears twice.
       *[other] { $card } appears { $count } times.
    }
fault-cards-missing =
    { $count ->
        [one] { $cards } is missing.
       *[other] { $cards } are missing.
    }
fault-many-missing = { $count } cards are missing, and others repeat.
fault-not-a-card =
    { $after ->
        [none] { $text } is not a card.
       *[other] { $text }, after { $after }, is not a card.
    }
fault-write-ten = Write A for an Ace, and 10 or T for a ten.
fault-write-card = Write a rank (A, 2 to 10, J, Q, K), then a suit (C, D, H, S).
fault-option-value = The option { $option } must be { $allowed } or { $last }, not { $text }.
fault-unseen = To be played here, a deal needs all its cards, with no ??.
fault-face-up = Card { $number } of the deal lies face up, so it cannot be ??.
fault-bases-unseen = Each { rank-name } is taken out of this game’s deal, so none can be ??. Put all four anywhere in it.
fault-date = { $text } is not a date: write one like 2030-12-31.
fault-link-long = It is over 100 KB long.
fault-no-puzzle = It names no fair puzzle.
fault-link-no-deal = A link needs one of deal=, cards= and daily=.
fault-link-twice = The option { $option } is given twice.
fault-link-option = { $text } is not an option of a link.
fault-link-switch = The option { $option } takes no value.
fault-link-easy = The option easy goes only with daily=.

## Storage

saves-opening = Opening your saves…
saves-stuck = This browser’s storage is not answering. Canfield keeps trying.
saves-skip = Play without my saves
saves-opened = Your saves have opened. Here is the game that they hold.
saves-went-on = This game went on in another tab. Here is where it stands.
open-elsewhere = Your game is open in another window.
play-here = Play here
storage-journalled = This browser’s storage is full or not answering. Your moves are kept in a small spare store until it is back.
storage-failed = Canfield cannot save: this browser’s storage is blocked or full. You can play on.
storage-unopened = Canfield cannot save as usual, or open earlier games: this browser’s storage is blocked or not answering. You can play on.
storage-newer = Your saves come from a newer version of Canfield, and are left untouched. This version cannot save; reload online to update.
set-aside =
    { $record ->
        [settings] The saved settings could not be read, and were set aside.
        [practice] The record of practice could not be read, and was set aside.
        [game] The saved game could not be read, and was set aside.
       *[other] Another saved game could not be read, and was set aside.
    }
result-set-aside = A damaged record of a game was set aside.
keep-warning =
    { $browser ->
        [iphone] Safari may erase your games after a week away. Save a backup; then Share → Add to Home Screen, and import it there.
        [mac] Safari may erase your games after a week away. Save a backup; then File → Add to Dock, and import it there.
       *[other] This browser may erase your games if it runs short of space.
    }
keep-backup = Save a backup
keep-install = Install

## Releases

update-ready = A new version of Canfield is ready.
update-now = Update
update-later = Later
file-fault =
    { $cause ->
        [altered] This site’s copy of { $file } differs from the one released.
       *[missing] This site does not serve { $file }.
    }
update-failed = A new version of Canfield could not be installed. { file-fault } This version still works offline.
offline-failed = Canfield will not work offline. { file-fault } You can still play while connected.

## Hints. $action says what moves and where to, and $other is the card that the reason is about.

turn-count =
    { $turns ->
        [1] once
        [2] twice
       *[other] { $turns } times
    }
hint-order =
    { $action ->
        [turn] Turn the stock
        [card-up] Send the { CARD($card) } up
        [card-space] Put the { CARD($card) } in the space
        [run-on] Put the { CARD($card) } and its run on the { CARD($onto) }
        [run-space] Put the { CARD($card) } and its run in the space
        [reserve-up] Send the reserve’s { CARD($card) } up
        [reserve-on] Put the reserve’s { CARD($card) } on the { CARD($onto) }
        [reserve-space] Put the reserve’s { CARD($card) } in the space
        [stock-up] Turn the stock { turn-count } to the { CARD($card) } and send it up
        [stock-on] Turn the stock { turn-count } to the { CARD($card) } and put it on the { CARD($onto) }
        [stock-space] Turn the stock { turn-count } to the { CARD($card) } and put it in the space
       *[card-on] Put the { CARD($card) } on the { CARD($onto) }
    }
hint-uncover = { hint-order }, to uncover the next card.
hint-empty-reserve = { hint-order }, to empty the reserve.
hint-refill = { hint-order }, so that the reserve’s { CARD($other) } takes the space.
hint-seat =
    { $whose ->
        [reserve] { hint-order }, so that the reserve’s { CARD($other) } can go on the { CARD($seat) }.
        [pile] { hint-order }, so that the { CARD($other) } can go on the { CARD($seat) } and clear a pile.
       *[table] { hint-order }, so that the { CARD($other) } can go on the { CARD($seat) }.
    }
hint-carries =
    { $whose ->
        [reserve] { hint-order }, so that the reserve’s { CARD($other) } can go on it.
        [pile] { hint-order }, so that the { CARD($other) } can go on it and clear a pile.
       *[table] { hint-order }, so that the { CARD($other) } can go on it.
    }
hint-follows =
    { $whose ->
        [reserve] { hint-order }, so that the reserve’s { CARD($other) } can follow.
       *[table] { hint-order }, so that the { CARD($other) } can follow.
    }
hint-frees = { hint-order }, to uncover the { CARD($other) }.
hint-shift = { hint-order }, to shift the cards behind it and bring the { CARD($other) } into reach.
hint-reach = { hint-order }, to bring the { CARD($other) } into reach.
hint-keep-in-reach = { hint-order }, so that the { CARD($other) } is in reach when it is needed.
hint-leads-to =
    { $where ->
        [up] { hint-order }, so that later the { CARD($other) } can go up.
        [space] { hint-order }, so that later the { CARD($other) } can go in a space.
       *[on] { hint-order }, so that later the { CARD($other) } can go on the { CARD($seat) }.
    }
hint-space-for = { hint-order }, to make a space for the { CARD($other) }.
hint-space = { hint-order }, to make a space.
hint-points = { hint-order }, for five more points.
hint-saves-turns = { hint-order }: the plan then takes { $count } fewer turns of the stock.
hint-pays-later = { hint-order }: you win more often with that move than without it.
hint-pays-cards = { hint-order }: that move tends to get more cards up.
hint-toward-win = { hint-order }, on the way to a sure win.
hint-toward-cards = { hint-order }, on the way to sending { card-count } up.
hint-plain = { hint-order }.
hint-look =
    { $count ->
        [one] Turn the stock: { $count } card of it is still unseen.
       *[other] Turn the stock: { $count } cards of it are still unseen.
    }
cards-expected =
    { $kind ->
        [exactly] { card-count }
       *[about] about { $whole }.{ $tenth } cards
    }
# A second sentence. Here $card is one that could move now.
hint-toward-reserve = That helps to free the reserve’s { CARD($other) }.
hint-can-wait = The { CARD($card) } can wait until you know more.
hint-held-back = Hold the { CARD($card) } back: the { CARD($other) } needs to land on it.
hint-keeps-reach = Taking the { CARD($card) } now would put the { CARD($other) } out of reach.
hint-keeps-seat = Leave the { CARD($card) } for now: the { CARD($other) } needs the { CARD($seat) }.
hint-did-better = That tends to do better than moving the { CARD($card) } now.
hint-expect = Expect { $cards } up in the end.
hint-undecided = This position is too hard to work out fully, so there may be a better move.
# On the stock, where there is room for about seven letters.
mark-turns = { CARD($card) } ↻{ $turns }
hint-show-plan = Show plan
hint-play-out = Play it out
hint-armed = Press again to make the move
thinking = Thinking…
hint-none = There is no useful move.
hint-none-found = No useful move was found, but this position is too hard to be sure.
hint-won = The game is won.
solver-failed = That did not work: the solver could not be started. Reload and try again.
dead-end = No move can send up another card or free one from the reserve.
ending-winnable = This deal could have been won, and Review shows how.
review-unwinnable = This deal cannot be won.
most-up =
    { $kind ->
        [reached] You sent up as many cards as this deal allows: { $count }.
        [found] This deal is too hard to work out fully, but at least { card-count } can go up.
       *[proved] Perfect play gets { card-count } up.
    }
finish-lost = Finish game has gone, because the game can no longer be won from here.
finish-undecided = Finish game has gone: this position is too hard to find a win in, though there may be one.

## The strip of seen cards

strip-label = The stock’s cards that you have seen, in order
strip-card =
    { $state ->
        [away] { NAME($card) }, out of reach
        [playable] { NAME($card) }, { turns-away }, can be played
       *[reached] { NAME($card) }, { turns-away }
    }
turns-away =
    { $turns ->
        [0] on top
        [one] { $turns } turn away
       *[other] { $turns } turns away
    }
strip-unseen = { $count } unseen
strip-out-of-reach = The { CARD($card) } is out of reach: no turn leaves it on top.
strip-no-move = The { CARD($card) } is { turns-away }, but has nowhere to go.
strip-taking =
    { $count ->
        [0] Taking the { CARD($card) } brings no card that you have seen into reach.
       *[other] Taking the { CARD($card) } brings these into reach: { CARD($cards) }.
    }
strip-shift =
    { $count ->
        [0] { $gained }
       *[other] { $gained } These go out of reach: { CARD($cards) }.
    }
strip-key-playable = Can be played
strip-key-reached = In reach
strip-key-away = Out of reach

## Chances. $chance is a `chance`.

chance =
    { $kind ->
        [exactly] { $percent }%
        [under] under { $percent }%
        [over] over { $percent }%
       *[about] about { $percent }%
    }
figure-unknown = unknown
chance-to-win = Chance of winning: { $chance }
chances-note =
    { $kind ->
        [won] Nothing is hidden, and there is a way to win.
        [lost] No way to win is in sight.
        [unknown] This position is too hard to work out, so it is not known whether it can be won.
       *[estimate] That is how often following the hints from here wins, judged on the cards that you have seen.
    }
chances-cards = Expect { $cards } up in the end. Moves are ranked by that.
chances-cards-unknown = This position is too hard to work out how many cards can go up.
chances-best = Good
chances-worse = Worse
chances-alike =
    { $count ->
        [one] One other move is about as good.
       *[other] { $count } other moves are about as good.
    }
chances-hinted = { hint-order } (the hint)

## Can I still win?, and Review

verdict-waiting = Looking for a way to win…
verdict =
    { $verdict ->
        [winnable] Yes. A look at the hidden cards shows a way to win from here.
        [unwinnable] No. A look at the hidden cards shows no way to win from here.
       *[unknown] Could not tell, even with a look at the hidden cards.
    }
verdict-in-view =
    { $verdict ->
        [winnable] Yes. There is a way to win from here.
        [unwinnable] No. There is no way to win from here.
       *[unknown] Could not tell.
    }
review-waiting = Working out where it was decided…
review-close = Close review
review-watch = Watch it
review-watch-win = Watch a whole win
review-try = Try it
review-return = Back to the review
review-report = Summary
review-moves = All moves
review-practise = Practise this habit
review-play-on = Try again from here
review-next-moment = Next moment
step-back = Back
step-forward = Forward
play = Play
pause = Pause
timeline = Timeline
timeline-move =
    { $number ->
        [0] At the start
       *[other] After move { $number } of { $count }
    }
timeline-chance = { $move } · chance of winning { $chance }
timeline-lost = { $move } · lost, but it looked { $chance }
walk-close = Close line
walk-plan = The hint’s plan
walk-win = A whole win
walk-plan-ends = The plan ends here.
walk-won = That is one way to win it.
walk-cards = It gets { card-count } up.
review-made =
    { $action ->
        [turn] You turned the stock.
        [card-up] You sent the { CARD($card) } up.
        [card-space] You put the { CARD($card) } in the space.
        [run-on] You put the { CARD($card) } and its run on the { CARD($onto) }.
        [run-space] You put the { CARD($card) } and its run in the space.
        [reserve-up] You sent the reserve’s { CARD($card) } up.
        [reserve-on] You put the reserve’s { CARD($card) } on the { CARD($onto) }.
        [reserve-space] You put the reserve’s { CARD($card) } in the space.
        [stock-up] You turned to the { CARD($card) } and sent it up.
        [stock-on] You turned to the { CARD($card) } and put it on the { CARD($onto) }.
        [stock-space] You turned to the { CARD($card) } and put it in the space.
       *[card-on] You put the { CARD($card) } on the { CARD($onto) }.
    }
review-end = The game ends here, with { card-count } up.
report-ended = You got { $count } of 52 cards up.
report-won = You won, at move { $moves }.
report-par = The solver’s short win takes { $par }.
report-winnable = This deal could be won.
report-shares = Where your chance went
share-mistakes = Mistakes: { $percent }%
share-luck = Bad luck: { $percent }%
report-moments = What mattered
report-others = Also worth a look
report-waiting = Going over the other moves…
report-nothing = No mistake or bad luck stood out.
moment-title =
    { $kind ->
        [unlucky] Move { $number } lost, by bad luck
        [lost] Move { $number } lost the game
        [overlooked] Move { $number }: overlooked
        [luck] Move { $number }: bad luck
        [behind] Move { $number }: more cards could go up
        [onward] A win is still there
       *[mistake] Move { $number }: a mistake
    }
moment-fall = { $before } → { $after }
moment-reserve = Next in the reserve, face down: { CARD($cards) }.
moment-was-lost = With the cards as they lay, no win was left by then.
moment-saved =
    { $when ->
        [tomorrow] Saved as a puzzle for tomorrow.
       *[earlier] Saved as a puzzle.
    }
review-order =
    { $action ->
        [turn] turn the stock
        [card-up] send the { CARD($card) } up
        [card-space] put the { CARD($card) } in the space
        [run-on] put the { CARD($card) } and its run on the { CARD($onto) }
        [run-space] put the { CARD($card) } and its run in the space
        [reserve-up] send the reserve’s { CARD($card) } up
        [reserve-on] put the reserve’s { CARD($card) } on the { CARD($onto) }
        [reserve-space] put the reserve’s { CARD($card) } in the space
        [stock-up] turn the stock { turn-count } to the { CARD($card) } and send it up
        [stock-on] turn the stock { turn-count } to the { CARD($card) } and put it on the { CARD($onto) }
        [stock-space] turn the stock { turn-count } to the { CARD($card) } and put it in the space
       *[card-on] put the { CARD($card) } on the { CARD($onto) }
    }
moment-behind = Move { $number } cut the best that you could get to { card-count } up.
moment-to-most = Knowing every card, a way to { card-count } up begins: { review-order }.
moment-better =
    { $kind ->
        [hindsight] With the hidden cards known, this line is better.
        [lost] This line keeps the win.
        [onward] Go on like this.
       *[other] This line is better.
    }
line-step = { hint-order }.
point-frees-card = It frees the reserve’s { CARD($card) }.
point-frees-with = It needs the { CARD($other) }, at step { $number }, to free the reserve’s { CARD($card) }.
point-frees =
    { $count ->
        [1] { point-frees-card }
       *[other] It frees { $count } cards from the reserve.
    }
point-space = It makes a space.
point-too-soon = Your move came too soon: here it is step { $number }.
point-look = It shows more of the stock before you commit to a move.
point-keeps-win = It keeps the win.
moment-luck =
    { $card ->
        [stock] The cards that were turned from the stock made a win less likely.
       *[other] The { CARD($card) } came up in the reserve, which made a win less likely.
    }
moment-overlooked = A good move was on offer from move { $first } to move { $last }, and you never made it.
retry-next = Next, { review-order }.
retry-watching = Trying again. You will be told if a move loses the win, and Hint shows the way.
retry-news =
    { $news ->
        [lost] No win is left from here. Undo to get back to a winning line.
        [unknown] No win was found from here. Undo to get back to a winning line.
        [was-lost] No win is left from here, but this is the better line.
       *[other-way] The hidden cards defeat that line, but another wins.
    }
explore = Explore
explore-about = Move any cards, and see how the chance changes. Your game is not touched.
explore-close = Stop exploring
habit =
    { $habit ->
        [aim] Play toward the reserve’s card
        [reach] See how a move shifts the stock
        [space] Keep a space
        [look] Look through the stock first
        [last] Take the last useful card first
       *[hold] Hold a card back as a landing place
    }
moment-habit = The habit for this: “{ habit }”.
# What a move cost. In the better line, the card $other has to move, perhaps onto $seat.
cost-reach = That puts the { CARD($other) } out of reach.
cost-regroups = That regroups the stock’s threes, so that the { CARD($other) } no longer comes to the top.
cost-reach-later = That regroups the stock’s threes, so that the { CARD($other) } is out of reach when it is needed.
cost-twin = The { CARD($card) } fits there too, and taking that card instead leaves the { CARD($other) } in reach when it is needed.
cost-take-twin = The { CARD($card) } fits there too, and is the one to take.
cost-needed-down = The way to win keeps the { CARD($card) } down, as a landing place for a later card.
cost-buried = That buries the { CARD($other) }, which has to go up.
cost-seat = That uses up the place that the { CARD($other) } needs.
cost-used-up = That takes away the card that the { CARD($other) } needs to land on.
cost-space = That leaves no space for the { CARD($other) }.
cost-carrier = That leaves the { CARD($seat) } no place in the piles, where the { CARD($other) } needs to land on it.
cost-later =
    { $where ->
        [up] That keeps the { CARD($other) } from going up in time.
        [space] That keeps the { CARD($other) } from getting to a space in time.
       *[on] That keeps the { CARD($other) } from going on the { CARD($seat) } in time.
    }
cost-blind = That shifts the rest of the stock before you have seen it.
cost-playable = That puts the { CARD($other) } out of reach, though it has a move.
cost-filled = That uses up a space, which could take any card.
cost-place = That gives up the { CARD($seat) } as a landing place for the { CARD($other) }.
cost-hidden-place = That gives up the { CARD($seat) } as a landing place, which a hidden card may need.
cost-shift = That puts the { CARD($cards) } out of reach.
barrier-card = After your move, the reserve’s { CARD($card) } can never be freed.
barrier-hidden = After your move, the face-down { CARD($card) } can never get out of the reserve.
barrier-reserve = After your move, the reserve can never be emptied.
barrier-count = After your move, no more than { card-count } can go up.
review-blame =
    { $blame ->
        [mistake] That was a mistake: the cards seen showed a better move.
        [unknown] The search ran out, so it is not known whether the cards seen showed a better move.
       *[luck] On the cards seen, it was nearly as good as any move, so it counts as bad luck.
    }
lost-in-reserve =
    { $above ->
        [0] The reserve’s top card, the { CARD($card) }, can never leave it.
        [one] The reserve’s { CARD($card) }, under { $above } card, can never leave it.
       *[other] The reserve’s { CARD($card) }, under { $above } cards, can never leave it.
    }
lost-after-reserve = The reserve can be emptied, but some other card then never gets up.
lost-every-line = Every line of play ends before all the cards are up.
review-still-winnable = It can still be won from here.
review-lost-between =
    { $winnable ->
        [0] It was winnable as dealt, and lost by move { $lost }. The moves between are undecided.
       *[other] It was winnable after move { $winnable }, and lost by move { $lost }. The moves between are undecided.
    }
review-undecided-after =
    { $winnable ->
        [0] It was winnable as dealt. The positions after that are undecided.
       *[other] It was winnable after move { $winnable }. The positions after that are undecided.
    }
review-undecided = Undecided: the search found neither a win nor proof that there is none.
review-lost-by = It was lost by move { $lost }. Whether the deal could be won is undecided.
review-of-a-win = A game that is won has no losing move to find.

## Practice

puzzle-moves-from-here =
    { $count ->
        [one] One card move will do.
       *[other] { $count } card moves will do.
    }
puzzle-moves =
    { $when ->
        [begun] Card moves needed from the start: { $count }.
       *[start] { puzzle-moves-from-here }
    }
puzzle-free = Free the reserve’s { CARD($card) }: play it, or clear a pile for it. { puzzle-moves }
puzzle-clear = Make a space. { puzzle-moves }
puzzle-keep = Only one card move keeps a win possible. Find it.
puzzle-better = Find the better move here.
puzzle-long-way = Your moves do little harm, but Undo leads to a shorter way.
puzzle-on-show = The answer is among the cards on show.
puzzle-turn-hurts = Turning has changed which cards are in reach.
puzzle-turn-back = Undo puts the stock back.
puzzle-put-back = The stock has been put back.
puzzle-way-gone = After that move, no short way to the goal is left.
puzzle-worse = A win is now less likely.
puzzle-lost = No win is left.
puzzle-right =
    { $habit ->
        [none] Right!
       *[other] Right! { habit }.
    }
puzzle-trap = The trap was to { review-order }.
puzzle-rating =
    { $way ->
        [up] Your rating rises to { $rating }.
       *[down] Your rating falls to { $rating }.
    }
puzzle-again = Try again
puzzle-next = Next
puzzle-skip = Skip
puzzle-last = Previous
puzzle-leave = Exit

## Practice’s first page

practice-rating = Your rating
practice-rating-note = Your rating rises and falls with each puzzle, and picks the next. A puzzle is rated by how often simulated players miss it.
practice-start = Start
practice-last = Last puzzle
practice-due = Mistakes from your games that are due, and come first: { $count }.
practice-later = Mistakes saved for a later day: { $count }.
practice-none-saved = Mistakes that Review finds in your games come back here as puzzles.
practice-habits = Or choose a habit
practice-habits-note = Each figure is how many more games in a hundred a simulated player wins with that habit.
practice-solved = Solved lately: { $solved } of { $count }.
practice-slips = Missed in your games: { $count }.
practice-untried = Not tried yet.

## Export and import

backup-note = Your games are kept in this browser only. An export holds all of them; an import adds to what is here.
backup = Backup
export = Export
exporting = Exporting…
exported = Exported { game-count } and your settings to { $file }.
exported-unfinished = The file also has { game-count } in progress.
exported-part = Exported this visit’s games to { $file }. Storage would not give any earlier ones.
import = Import
importing = Importing…
imported =
    { $count ->
        [one] Imported { $count } new game.
       *[other] Imported { $count } new games.
    }
imported-better = The file had a better result for { game-count } logged here.
imported-on-table = The file’s game is on the table.
imported-nothing-newer = The game on the table already has every move of the file’s.
imported-already-ended = The file’s game in progress has already ended here.
imported-unfinished = Added { game-count } in progress to Unfinished games.
imported-settings =
    { $count ->
        [0] No setting changed.
       *[other] Settings taken from the file: { $settings }.
    }
import-refused = Nothing was imported.
fault-file-large = The file is over 50 MB.
fault-file-unreadable = The file could not be read.
fault-not-json = The file is not JSON, or is cut short.
fault-not-an-export = The file is not a Canfield export.
fault-newer = It comes from a newer version of Canfield.
fault-no-room = This browser’s storage has no room for it.
fault-storage = This browser’s storage cannot be written to.
fault-importer = The importer could not run. Reload and try again.
fault-in-log = Game { $number } of its log cannot be used.
fault-in-record =
    { $record ->
        [settings] Its settings are damaged.
        [practice] Its record of practice is damaged.
        [game] Its game in progress is damaged.
       *[other] One of its other games is damaged.
    }

## Statistics

statistics-label = Your results
statistics-rules = Rules
statistics-pending = The game on the table will be counted when it is won or left.
statistics-habit = The habit that costs you most is “{ habit }”, missed { $count } times.
statistics-running = With it, your balance is { SIGNED($money) }.
statistics-more = More figures
reset-open = Reset statistics…
reset-title = Reset statistics?
reset-all = All rules
reset-cost = This erases { game-count }, with any streaks, records and daily deals.
reset-note = Games in progress are kept. Only importing a backup brings the rest back.
reset-yes = Reset
reset-refused = Nothing was reset.
resetting = Resetting…
reset-done = The statistics have been reset.
figure-played = Played
figure-won = Won
figure-win-rate = Win rate
figure-wins-alone = Wins without help
figure-wins-helped = Wins with help
figure-wins-straight = Wins without Undo
figure-winnable = Winnable deals won
figure-dailies = Daily deals won
figure-average = Average cards up
figure-streak = Current streak
figure-longest-streak = Longest streak
figure-best-score = Best score
figure-best-time = Best time
figure-fewest-moves = Fewest moves
figure-balance = Casino balance
progress-title = Are you getting better?
progress-deals = Deals
progress-earlier = Earlier
progress-recent = Recent
progress-trend = Trend
progress-change =
    { $change ->
        [better] Better
        [worse] Worse
        [level] Same
       *[few] Too few
    }
progress-note = Recent is your win rate in your last 20 games, and Earlier in those before. With under 40 games, each is half of them. A game with no grade counts only under All games.
bands-title = Cards up per game
band =
    { $low ->
        [52] { $high }
       *[other] { $low }–{ $high }
    }
band-spoken = { band } cards: { $games }
bands-chart = Games by cards sent up. { $bands }.
balance-title = Balance over time
balance-chart = The balance after each game
balance-range = From { SIGNED($first) } to { SIGNED($last) }. The dashed line is break-even.
recent-title = Recent games
recent-won = Won
recent-won-helped = Won with help
recent-of-most = { $count } up, of { $most } possible
recent-detail = { DATETIME($day, day: "numeric", month: "short") } · { SIGNED($score) } · { CLOCK($time) }

## Settings. Each has a label, and a name for the list of those that an import changed.

setting-language = Language
setting-language-name = language
setting-language-note = The language of every button and message.
setting-language-system = Same as the browser
settings-play = Play
settings-table = Table
settings-look = Colours
settings-general = General
setting-new-game-name = choices for new games
setting-felt = Felt
setting-felt-name = felt
setting-felt-note = Night is black, with dimmed cards for a dark room.
setting-felt-green = Green
setting-felt-blue = Blue
setting-felt-wine = Wine
setting-felt-slate = Slate
setting-felt-night = Night
setting-back = Card backs
setting-back-name = card backs
setting-back-note = The pattern on face-down cards.
setting-back-crimson = Crimson
setting-back-tide = Tide
setting-back-fern = Fern
setting-theme = Light or dark
setting-theme-name = light or dark table
setting-theme-note = System follows your device’s setting.
setting-theme-system = System
setting-theme-light = Light
setting-theme-dark = Dark
setting-left-handed = Left-handed layout
setting-left-handed-name = left-handed layout
setting-left-handed-note = Mirrors the table and the toolbar.
setting-four-colours = Four-colour suits
setting-four-colours-name = four-colour suits
setting-four-colours-note = Clubs are blue and diamonds are orange.
setting-careful-taps = Careful taps
setting-careful-taps-name = careful taps
setting-careful-taps-note = A tap does not send up a card that another needs.
setting-stock-strip = Show the stock seen so far
setting-stock-strip-name = showing the stock
setting-stock-strip-note = Lays out the cards you have turned. This counts as help.
setting-sounds = Card sounds and vibration
setting-sounds-name = card sounds
setting-sounds-note = A soft sound for each move, and a chime for a win.
setting-hide-figures = Hide the clock and score
setting-hide-figures-name = hiding the clock and score
setting-hide-figures-note = Both are still recorded in Statistics.
setting-shortcuts = Letter shortcuts
setting-shortcuts-name = letter shortcuts
setting-shortcuts-note = Single keys, such as H for Hint and N for New.
setting-auto-up = Send safe cards up by themselves
setting-auto-up-name = sending safe cards up
setting-auto-up-note = A card goes to its foundation once nothing could need it.
setting-pick-up = Tap to pick up, tap to put down
setting-pick-up-name = picking up by a tap
setting-pick-up-note = You choose where a card goes, with a second tap.
setting-speed = Animation
setting-speed-name = animation
setting-speed-note = How fast the cards fly.
setting-speed-normal = Normal
setting-speed-fast = Fast
setting-speed-off = Off

## Help

help-table-foundations = Foundations
help-table-base =
    { $rank ->
        [T] 10
       *[other] { $rank }
    }
help-table-piles = Piles
help-table-reserve = Reserve
help-table-stock = Stock
help-table-picture = The table: four foundations and their base rank, the piles, and together the reserve, the waste and the stock.
help-lesson-note = The lesson teaches Canfield, turning three cards at a time.
help-rules = Rules of { $game }
help-next = Next: { $page }
help-topics = Topics
help-page-hints = Hints
help-page-rules = Rules
help-foundations =
    { $rank ->
        [none] Send all 52 cards up to the four *foundations*. The card dealt there sets the *base rank*: every foundation starts from it and climbs in suit, on from King to Ace.
       *[other] Send all 52 cards up to the four *foundations*. The *base rank* is always { rank-name }, and its four cards start there. Each climbs in suit, on from King to Ace.
    }
help-foundations-caption = Hearts, when the base rank is Jack. They end on the 10.
help-piles =
    The { $count } *piles* go down { $building ->
        [in-suit] in suit
        [any-suit] in any suit
       *[alternate] in alternating colours
    }, and they wrap too: a King goes on an Ace.
help-moving =
    { $moving ->
        [whole] Only a whole pile may move onto another. The last card of a pile can still go up by itself.
       *[runs] Move the last card of a pile, a run off its end, or the whole pile.
    }
help-not-on-base = Nothing may be put on a card of the base rank.
help-piles-caption = A pile that wraps.
help-reserve =
    { $lying ->
        [open] The *reserve* starts with { card-count }, all face up, but only its top card can be played.
       *[closed] The *reserve* starts with { card-count }, and its top card can be played.
    }
help-spaces =
    { $spaces ->
        [stay] It never fills a space by itself: anything that can move may go there, or the space may stay open.
       *[refill] When a pile empties, that card fills it at once. After the reserve is gone, anything that can move may fill a space.
    }
help-stock =
    { $draw ->
        [1] The *stock* turns one card at a time onto the *waste*. Only the top card there can be played.
       *[3] The *stock* turns three cards at a time onto the *waste*. Only the top card there can be played.
    }
help-passes =
    { $limit ->
        [0] When the stock runs out, turn the waste back over and go again, as often as you like.
        [1] You go through the stock only once: the waste is never turned back over.
       *[other] When the stock runs out, turn the waste back over. You may go through the stock { $limit } times in all.
    }
help-stock-caption = Play the 6 and the 9 comes free.
help-options = No card has to go up, and none comes back down. Under New, More options can limit the passes through the stock, allow only whole piles to move, or forbid building on a base-rank card.
help-games = Games
help-games-note = Under New, choose *Other* to play one of Canfield’s relatives. Each has its own statistics. Some have fewer than four grades of deal.
help-deals = Deals
help-grades = *Easy*, *Medium*, *Hard* and *Expert* deals can all be won. They are graded by how often simulated players win them. *Par*, the solver’s moves, is the length of a short win, found with every card in view. A *Random* deal may not be winnable.
help-daily = Each day has three *daily deals*: an Easy one, one in Draw 3 and one in Draw 1. They are the same for everyone, and all can be won. Win any of them on its day to keep your streak. You can play past days from the calendar, but that does not mend a streak.
help-scoring = Scoring
help-score = The deck costs 52, and each card on a foundation pays 5. You start at { SIGNED($start) }, are ahead from 11 cards, and win with 208. It is all play money, and Undo and hints are free.
help-casino = *Casino*, under New, limits the passes through the stock as the old casinos did. Your *balance* is shown beside the score, and includes the game in play. Tap it for today’s total. A limit that you set under More options makes a casino game too, with a balance of its own.
help-result = A game counts from its first move. Its result is the furthest that it got, and is fixed when you win it or leave it for another. If you leave by mistake, Undo at the start of the next game brings it back, and you can still win it. Playing an older deal again is practice. Undo takes back a Restart too.
help-controls = Controls
help-drag-key = Drag
help-drag = Move a card or run. Wherever it can go lights up.
help-tap-key = Tap
help-tap = Send a card to its foundation, or else a pile, or else a space. Tap it again for the next pile. Tap a folded part of a long pile to open it.
help-hold-key = Hold
help-hold = On the stock, keep turning it until the pass ends. On the foundations, send up all that can go; so does a right click, or `A`.
help-space-key = `Space`
help-space = Turn the stock.
help-tab-key = `Tab`, arrows
help-tab = Go from place to place.
help-enter-key = `Enter`
help-enter = Play from that place. With several moves, you choose one.
help-places-key = `W` `R` `1`–`{ $count }`
help-places = Play from the waste, the reserve or a pile.
help-base-key = `B`
help-base = Tell the base rank, and what each foundation needs.
help-buttons-key = `H` `C` `F` `N`
help-buttons = Hint, Chances, Finish game, and new game.
help-review-keys-key = `←` `→` `M`
help-review-keys = In a review: back, forward, and the next moment. `Space` plays or pauses, and `Esc` closes it.
help-undo-key = `Ctrl` `Z`
help-undo = Undo (`⌘` on a Mac). Add `Shift`, or press `Ctrl` `Y`, to redo.
help-hint = *Hint* plans several moves ahead, using only the cards that you have seen. Tap its card, or press Hint again, to make the move. *Show plan* steps through the rest, and *Play it out* appears once the plan is a sure win.
help-hint-caption = A ring marks the card, and a dashed one where it goes. A label on the stock counts the turns to its card.
help-strip = *Show the stock seen so far*, in Settings, lays those cards out as they will turn. Tap one in reach to turn straight to it.
help-strip-shift = Point at a gold one, or hold it, to see which cards taking it would bring into reach or put out of it.
help-strip-caption = Tall cards can be reached. Gold ones can also be played.
help-chances = *Chances*, in the menu, estimates how often good play wins from here. It names a good move and says why others are worse, and stays open while you play. It sees no hidden card.
help-chances-caption = About 70%: of ten games that look like this one, seven are won.
help-review = *Review* opens with a report on any game: whether it could be won, how much of your chance went to mistakes and to luck, and the moments that mattered. Each shows what your move cost and a better line, to watch or to try. Move any card there to *explore*. The chart’s chance rests on the cards seen, so it can stay high after a hidden card has decided the game.
help-mark-mistake = A mistake that the cards in view showed, or a good move that you overlooked
help-mark-luck = Bad luck in the cards that came to light
help-mark-lost = The move after which no win was left
help-mark-behind = In a deal that cannot be won, the move after which fewer cards could go up
help-careful = With *Careful taps*, in Settings, a tap keeps a card in the piles while a card that you have seen needs it there. Tap it again, or drag it, to send it up anyway.
help-careful-caption = The 4 could go up, but then the 3 would have nowhere to land.
help-auto-up = *Send safe cards up by themselves*, in Settings, takes a card only when nothing could ever land on it, so it never costs a win.
help-auto-up-base = Base cards usually wait for you, since the last card of a suit can land on one.
help-pick-up = With *Tap to pick up, tap to put down*, in Settings, no tap chooses for you, not even on a hint’s card: the first lifts a card, and the second says where it goes.
help-finish = *Finish game* appears once only routine moves are left.
help-finish-early = It often comes sooner, as soon as nothing is hidden and a win is sure.
help-finish-stays = It stays for as long as the game can be won. A game that you leave while it is on offer counts as won.
help-finish-caption = It takes the reserve’s place.
help-advice = *Can I still win?* and Review look at the hidden cards. A win after either, or with Hint, Chances or the stock on show, counts as a win with help. Undo, Careful taps and Finish game are not help.
help-practice = *Practice*, in the menu, sets short puzzles that the cards on show are enough to solve. Choose a habit, or let your rating pick them. Most mistakes that Review finds come back as puzzles on the next day. Your game waits meanwhile.
help-tips = Tips
help-habits = Six habits win games. In Draw 3, a simulated player with none of them wins 7.0% of deals, and one with all six wins 31.1%. The figure beside each is how many more games in a hundred it wins.
help-tip-reserve = Each card of the reserve comes free only when the one above it has gone, so look first for moves that use the reserve.
help-tip-last-pass = Look for moves before each turn of the stock. In the last pass, a card that you cover comes free again only if you play every card on top of it.
help-habits-elsewhere = Six habits were measured under the standard rules. To read them, choose “Draw 3” in the list at the top.
help-habit-gain = +{ $whole }.{ $tenth }
help-habit =
    { $habit ->
        [aim] Look up to three moves ahead for a way to free it, and make those first. For a 7 on the reserve, lay the 8 on the 9.
        [reach] Taking a card shifts all those behind it. Prefer the move that leaves more to play.
        [space] Once the reserve is gone, a space takes any card. Fill it only if you can soon empty another.
        [look] Turn through it before you play the first move that you see. A later card may need the place more.
        [last] Of two cards that you can use, take the later one. The earlier one will still come up in the next pass.
       *[hold] If a 5 could go up but a 4 needs to land on it, send it up later.
    }
help-tip-undo = After a near miss, undo and try another way. Little else teaches as much.
help-odds = Odds
help-odds-players = Canfield is harder than Klondike, and some deals cannot be won at all. In Draw 3, one win in ten is respectable, and skilled players claim one in three. Draw 1 is far kinder.
help-odds-solver = With every card in view, our solver proved this share of deals winnable, out of at least 10,000 each:
help-odds-rules = Rules
help-odds-winnable = Winnable
help-odds-rate = { $whole }.{ $tenth }%
help-odds-draw-1 = Draw 1
help-odds-draw-3 = Draw 3
help-odds-no-base = Draw 3, no building on a base card
help-odds-three-passes = Draw 3, three passes
help-odds-two-passes = Draw 3, two passes
help-odds-hint = Hint sees no hidden card. Followed blindly in Canfield, it won 79.5% of deals in Draw 3, and 97.9% in Draw 1.
help-odds-wager = In the casino, casual play loses about 11 a game in Draw 1, and 19 in Draw 3. Following Hint still loses about 5 in Draw 1, but gains about 2 in Draw 3.
help-odds-why = So why do people win one game in three at best? The hint remembers the whole stock, and works out which card to take so that another comes into reach. It also passes over most of the moves that it could make, until they help the reserve. People play what they see, and each such move uses up a place or shifts the stock. Both skills can be learnt: show the stock, and review your losses.
help-history = History
help-history-canfield = The game is named for Richard A. Canfield (1855–1914), who kept casinos in Manhattan and, from 1894, in Saratoga Springs. The story, which may be only legend, is that he sold a deck for $52 (or $50) and paid $5 for each card sent up, at odds that suited the house.
help-history-demon = It is older than his name. Mary Whitmore Jones printed it in 1891 as Demon Patience, and in Britain it is still Demon. Some books say Canfield when they mean Klondike.
help-about = About
help-about-app = Free, with no account, advertising or tracking. It works offline, and your browser’s Install or Add to Home Screen makes it an app. The court figures are by Adrian Kennard.
help-licences = Licences
help-foundations-picture = Jack, Queen, King, Ace and 2 of hearts
help-piles-picture = A pile: { NAME($cards) }
help-stock-picture = The waste: 6 of spades over 9 of diamonds over 4 of clubs
help-hint-picture = A hint: { NAME($card) } goes on { NAME($onto) }
help-strip-picture = Nine cards in three groups, with the last of each marked
help-chances-picture = Seven dots of ten are gold
help-review-picture = A line that falls at each of three marks
