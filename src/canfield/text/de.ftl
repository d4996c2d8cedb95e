### German. Model-translated, and not yet checked by a native speaker.
###
### Talon: stock. Ablage: waste. Fundament: foundation. Stapel: pile. Grundwert: base rank. Blatt: deal.
### With case: "nom", "acc" or "dat", CARD() and NAME() add the card's article.

## Cards

language-name = Deutsch
article-der =
    { $case ->
        [nom] der
        [acc] den
       *[dat] dem
    }
article =
    { $rank ->
        [J] { article-der }
        [K] { article-der }
        [A]
            { $case ->
                [dat] dem
               *[nom] das
            }
       *[other]
            { $case ->
                [dat] der
               *[nom] die
            }
    }
lead =
    { $case ->
        [none] {""}
       *[other] { article }{" "}
    }
card-face =
    { lead }{ $rank ->
        [T] 10
       *[other] { $rank }
    }{ $suit ->
        [C] ♣
        [D] ♦
        [H] ♥
       *[S] ♠
    }
card-name =
    { lead }{ suit-name }-{ $rank ->
        [J]
            { $case ->
                [acc] Buben
                [dat] Buben
               *[nom] Bube
            }
       *[other] { rank-name }
    }
rank-name =
    { $rank ->
        [A] Ass
        [T] 10
        [J] Bube
        [Q] Dame
        [K] König
       *[other] { $rank }
    }
suit-name =
    { $suit ->
        [C] Kreuz
        [D] Karo
        [H] Herz
       *[S] Pik
    }
card-count =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
game-count =
    { $count ->
        [one] { $count } Spiel
       *[other] { $count } Spiele
    }

## The page

app-name = Canfield
app-title = Canfield-Patience
app-description = Die Patience Canfield (Demon). Kostenlos, offline, ohne Konto und ohne Tracking.
not-loaded = Canfield wurde nicht geladen. Es braucht JavaScript, WebAssembly und beim ersten Besuch eine Verbindung.
engine-failed = Das Spiel konnte nicht geladen werden. Deine Spielstände sind unberührt. ({ $cause })
unsupported = In diesem Browser läuft Canfield nicht: Er ist zu alt, oder WebAssembly ist aus. Das Spiel braucht { $browsers } (oder neuer). Aktualisiere deinen Browser oder öffne die Seite in einem anderen.
try-again = Erneut versuchen
welcome = Neu bei Canfield? Lerne es in zwei Minuten.
learn = Spielend lernen
share = Teilen
how-to-play = So wird gespielt
ok = OK
cancel = Abbrechen
close = Schließen
score = Punkte
balance = Saldo
moves = Züge
time = Zeit
toolbar = Spiel
menu = Menü
menu-sound = Ton
menu-help-note = Regeln, Bedienung, Ratschläge
chances = Chancen
menu-chances-note = Nach den Karten, die du gesehen hast
menu-verdict = Kann ich noch gewinnen?
menu-verdict-note = Schaut die verdeckten Karten an
menu-review-note = Deine Fehler, dein Pech und ein besserer Weg
menu-practice-note = Aufgaben und deine Fehler
statistics = Statistik
new = Neu
undo = Zurück
redo = Vor
restart = Von vorn
hint = Tipp
review = Analyse
replay = Nochmal
settings = Einstellungen
full-screen = Vollbild
full-screen-off = Vollbild verlassen
finish-game = Zu Ende spielen
stop = Stopp
see-result = Ergebnis ansehen
deal-again = Neu geben

## Deals and rules

title-daily = Tagesblatt
title-daily-of = Tagesblatt vom { DATE($date) }
title-easy-daily-of = Leichtes Tagesblatt vom { DATE($date) }
title-date = { DATE($date) }
title-lesson = Erstes Spiel
title-graded = { grade }: Blatt { $number }
title-grade =
    { $grade ->
        [easy] Leichtes Blatt
        [medium] Mittleres Blatt
        [hard] Schweres Blatt
       *[expert] Expertenblatt
    }
grade =
    { $grade ->
        [easy] Leicht
        [medium] Mittel
        [hard] Schwer
        [expert] Experte
       *[all] Alle Spiele
    }
title-with-grade = { $title } · { grade }
title-number = Blatt { $number }
title-custom = Eigenes Blatt
title-practice = Übung
title-puzzle = Aufgabe, Wertung { $rating }
title-own-puzzle = Aus deinem Spiel
rules-name = { $options }
rules-variant =
    { $value ->
        [storehouse] Storehouse
        [superior] Superior
        [rainbow] Rainbow
        [chameleon] Chamäleon
       *[canfield] Canfield
    }
variant-note =
    { $value ->
        [storehouse] Die 2en sind oben, Stapel wie Herz auf Herz.
        [superior] Die Reserve liegt offen, Lücken bleiben frei.
        [rainbow] Gebaut wird in beliebiger Farbe.
        [chameleon] Nur drei Stapel, in beliebiger Farbe.
       *[canfield] Der Klassiker: rot und schwarz im Wechsel.
    }
rules-draw = { $value } ziehen
rules-passes =
    { $value ->
        [0] beliebig viele Durchgänge
        [1] ein Durchgang
        [2] zwei Durchgänge
       *[3] drei Durchgänge
    }
rules-whole-piles = ganze Stapel
rules-no-build-on-base = kein Anlegen an Grundkarten

## The table

table = Tisch
table-label = Tisch. Der Grundwert ist { rank-name }.
table-base = Basis
table-stock = Talon { $count }
table-waste = Ablage
table-reserve = Reserve { $count }
table-pass = Runde { $number }/{ $limit }
stock-state =
    { $count ->
        [0] Talon, leer
       *[other] Talon, { card-count }
    }
place-stock =
    { $limit ->
        [0] { stock-state }
       *[other] { stock-state }, Durchgang { $number } von { $limit }
    }
fanned-cards =
    { $fanned ->
        [1] { NAME($top) }
        [2] { NAME($top) }, darunter { NAME($second) }
       *[3] { NAME($top) }, darunter { NAME($second) }, darunter { NAME($third) }
    }
place-waste =
    { $count ->
        [0] Ablage, leer
       *[other] Ablage, { card-count }: { fanned-cards }
    }
place-reserve =
    { $count ->
        [0] Reserve, leer
       *[other] Reserve, { card-count }: { NAME($card) }
    }
place-open-reserve = Reserve, { card-count }, von oben: { NAME($cards) }
place-pile =
    { $count ->
        [0] Stapel { $number }, leer
       *[other] Stapel { $number }, { card-count }: { NAME($cards) }
    }
place-foundation =
    { $count ->
        [0] { suit-name }-Fundament, leer, als Nächstes: { rank-name }
        [13] { suit-name }-Fundament, { card-count }, vollständig
       *[other] { suit-name }-Fundament, { card-count }, als Nächstes: { rank-name }
    }

## Moves, as a screen reader tells them

moved-cards =
    { $riders ->
        [0] { NAME($card) }
        [one] { NAME($card) } mit { $riders } Karte darauf
       *[other] { NAME($card) } mit { $riders } Karten darauf
    }
move =
    { $move ->
        [turn] einmal vom Talon ziehen
        [up] { NAME($card) } aufs Fundament
        [space] { moved-cards } zu Stapel { $pile }, einer Lücke
       *[on] { moved-cards } zu Stapel { $pile }, auf { NAME($onto, case: "acc") }
    }
choices-title = Welcher Zug?
say-moved = { move }.
say-sent-up = Nach oben gelegt: { NAME($cards) }.
say-picked = Aufgenommen: { NAME($card) }.
say-undone = Zurückgenommen: { move }.
say-redone = Wiederholt: { move }.
say-several =
    { $way ->
        [undone] Zurückgenommen
       *[redone] Wiederholt
    }: { $count } Züge.
say-turned = { fanned-cards }.
say-stock-empty = Der Talon ist leer.
say-waste-back = Ablage zurückgelegt. { place-stock }.
say-waste-top =
    { $card ->
        [none] Ablage: leer.
       *[other] Ablage: { NAME($card) }.
    }
say-pile-top =
    { $card ->
        [none] Stapel { $number }: leer.
       *[other] Stapel { $number }: { NAME($card) }.
    }
say-reserve = { place-reserve }.
say-base = Der Grundwert ist { rank-name }.
say-needs =
    { $count ->
        [0] Die Fundamente brauchen nichts mehr.
       *[other] Die Fundamente brauchen: { NAME($cards) }.
    }
say-cards-up = { card-count } oben.
say-dealt = { $title }.
say-back = { $title } liegt wieder auf dem Tisch.
say-restarted = Wieder am Anfang dieses Blatts.
say-no-move = Für { NAME($card, case: "acc") } gibt es keinen Zug.
say-empty-place = Von hier gibt es keinen Zug.
say-finishing = Das Spiel wird zu Ende gespielt.
say-finish-stopped = Angehalten. Der Sieg zählt.
say-finish-undone = Zurückgenommen: Zu Ende spielen.
say-restart-undone = Zurückgenommen: Von vorn.

## Refusals

kept-down = Vorerst bleibt { CARD($card, case: "nom") } unten, denn { CARD($other, case: "nom") } könnte darauf. Tippe noch einmal, um die Karte nach oben zu legen.
refused-no-stock = Talon und Ablage sind leer.
refused-no-passes =
    { $count ->
        [one] Kein Durchgang mehr: Diese Regeln erlauben { $count } Durchgang durch den Talon.
       *[other] Kein Durchgang mehr: Diese Regeln erlauben { $count } Durchgänge durch den Talon.
    }
next-pass = Um an { CARD($card, case: "acc") } zu kommen, beginnt Durchgang { $number } von { $limit }.
next-pass-yes = Durchgang beginnen
refused-part-of-pile = Nach diesen Regeln lassen sich nur ganze Stapel verschieben.
refused-base-card = Nach diesen Regeln wird an eine Grundkarte nichts angelegt.
refused-reserve = Nur die oberste Karte der Reserve ist spielbar.
refused-foundation = Das { suit-name }-Fundament braucht als Nächstes { CARD($card, case: "acc") }.
refused-covered = Solange { CARD($card, case: "nom") } bedeckt ist, kann die Karte nicht nach oben.
refused-back-down = Eine Karte kommt nur mit „Zurück“ wieder vom Fundament herunter.
refused-none-up = Gerade kann keine Karte nach oben.
refused-pile =
    { $count ->
        [1] Auf { CARD($card, case: "acc") } passt nur { CARD($one, case: "nom") }.
        [4] Auf { CARD($card, case: "acc") } passt nur der Wert { rank-name }, in jeder Farbe.
       *[2] Auf { CARD($card, case: "acc") } passt nur { CARD($one, case: "nom") } oder { CARD($other, case: "nom") }.
    }

## New game

new-title = Neues Spiel
new-play = Was du spielen willst
new-other = Andere
new-game-listed = { $game } · { $note }
new-draw = Karten pro Zug vom Talon
new-draw-3 = 3 ziehen
new-draw-1 = 1 ziehen
new-draw-note =
    { $draw ->
        [1] Viel leichter
        [3] Viel schwerer
       *[0] Wie üblich
    }
new-kind = Schwierigkeit
new-random = Zufall
new-random-about = Ein zufälliges Blatt kann unlösbar sein. Eines mit Stufe lässt sich immer gewinnen.
new-graded-about = Blätter mit einer Stufe lassen sich immer gewinnen.
new-daily = Täglich
new-calendar = Kalender und frühere Tage
new-daily-about =
    { $count ->
        [0] Alle drei lassen sich gewinnen. Ein Sieg heute beginnt eine Serie.
       *[other] Alle drei lassen sich gewinnen, und jeder Sieg zählt. Deine Serie: { $count }.
    }
new-more = Weitere Optionen
new-options-changed = { $count } geändert
new-number = Blattnummer
new-any-number = Oder Link, oder 52 Karten
new-deal = Geben
new-searching = Ein Blatt, das zu gewinnen ist, wird gesucht …
new-refused = Das lässt sich nicht geben.
new-too-rare =
    { $wanted ->
        [easy] Leichte Blätter
        [medium] Mittelschwere Blätter
        [hard] Schwere Blätter
       *[expert] Expertenblätter
    } sind nach diesen Regeln zu selten. Mit „Geben“ bekommst du das ähnlichste, { $nearest ->
        [easy] ein leichtes.
        [medium] ein mittelschweres.
        [hard] ein schweres.
       *[expert] eines für Experten.
    }
new-daily-played = Dieses Tagesblatt hast du schon gespielt. Noch einmal ist es Übung.
new-none-winnable = Das lässt sich nicht geben: Es fand sich kein Blatt, das zu gewinnen ist, denn nach diesen Regeln sind sie selten. Wähle Zufall oder andere Regeln.
new-daily-on-table = Das heutige Tagesblatt liegt auf dem Tisch. „Geben“ führt dorthin zurück.
new-deal-on-table = Dieses Blatt liegt auf dem Tisch. „Geben“ beginnt es von vorn.
new-deal-begun = Dieses Blatt hast du begonnen. „Geben“ führt dorthin zurück.
casino = Casino
casino-balance = Dein Saldo: { SIGNED($money) }.
casino-best-try = Bezahlt wird dein bester Versuch mit diesem Blatt.
casino-this-game = Dieses Spiel
casino-about = Spielgeld: Ein Blatt kostet { $stake }, jede abgelegte Karte bringt { $prize }.
casino-passes =
    { $count ->
        [1] Ein Durchgang
       *[3] Drei Durchgänge
    }
casino-today =
    { $count ->
        [0] Heute noch kein Spiel nach diesen Regeln.
       *[other] Heute, nach diesen Regeln: { game-count }, { SIGNED($money) }.
    }
option-variant = Spiel
option-passes = Durchgänge durch den Talon
option-passes-value =
    { $value ->
        [0] Beliebig
       *[other] { $value }
    }
option-whole-piles = Nur ganze Stapel bewegen
option-no-build-on-base = Nichts an Grundkarten anlegen
played-before = Dieses Blatt hast du schon gespielt, also ist dies eine Übung.

## The daily deals

calendar = Tagesblätter
daily-state =
    { $state ->
        [won] Gewonnen
        [caught-up] Nachgeholt
        [tried] Versucht
       *[unplayed] Ungespielt
    }
daily-which = Welches Blatt des Tages
menu-calendar-note = Dein Kalender und deine Serie
calendar-earlier = Voriger Monat
calendar-later = Nächster Monat
calendar-day =
    { DATE($date) }, { $state ->
        [tried] versucht
        [won] gewonnen
        [caught-up] nachgeholt
        [future] kommt noch
       *[unplayed] nicht gespielt
    }
calendar-won = Gewonnen
calendar-caught-up = Nachgeholt
calendar-tried = Versucht
daily-streak = Tagesserie
daily-longest-streak = Längste Tagesserie
daily-grade = Stufe dieses Blatts: { grade }.
daily-play =
    { $how ->
        [resume] { DATE($date) } fortsetzen
        [practice] { DATE($date) } nochmal spielen
        [past] { DATE($date) } nachholen
       *[today] Heutiges Blatt spielen
    }

## Sharing

share-what = Was teilen?
share-text = Der Text zum Teilen
share-result = Ergebnis
share-deal = Blatt
share-position = Stellung
share-copy = Kopieren
share-copied = Kopiert.
share-title = Canfield: { $title } ({ $rules })
share-won =
    { $par ->
        [0] In { $moves } Zügen gewonnen
       *[other] In { $moves } Zügen gewonnen (Par { $par })
    } · { CLOCK($time) } · { $how ->
        [practice] Übung, zählt nicht
        [alone] ohne Hilfe
       *[helped] mit Hilfe
    }
share-bar = { $bar }

## The first game

lesson =
    { $step ->
        [base] Leg alle Karten nach oben auf die vier Fundamente. Dort liegt schon der J♥, also beginnt in diesem Spiel jedes Fundament mit einem Buben: Das ist der Grundwert. Tippe auf den J♠.
        [reserve] Der kam aus der Reserve. Die meisten Spiele gehen verloren, während dort noch Karten liegen, also spiel sie, wann immer du kannst. Stapel werden absteigend gebaut, rot und schwarz im Wechsel: Leg die 8♦ auf die 9♣.
        [climb] Fundamente werden aufsteigend in einer Farbe gebaut, Herz auf Herz. Leg die Q♥ nach oben und achte auf die Lücke, die entsteht.
        [refill] Die Reserve hat die Lücke sofort gefüllt, wie immer. Leg jetzt den K♥ nach oben.
        [corner] Ein Fundament endet nicht beim König. Es geht um die Ecke, also folgt das A♥.
        [wrap] Auch Stapel gehen um die Ecke: Ein König passt auf ein Ass. Leg den K♦ auf das A♣.
        [stock] Die 5♣ der Reserve braucht eine rote 6. Tippe auf den Talon, um eine zu suchen: Es werden immer drei Karten aufgedeckt.
        [waste] Nur die oberste der drei ist spielbar, und die 6♥ liegt darunter. Leg die 7♠ auf die 8♦.
        [beneath] Nimmst du eine Karte, wird die darunter frei. Leg die 6♥ auf die 7♠.
        [seat] Jetzt hat die 5♣ der Reserve einen Platz. Solche Plätze zu finden, macht das Spiel aus.
        [join] Auch ein ganzer Stapel lässt sich verschieben. Leg die 9♣ samt Folge auf die 10♦, und noch eine Karte verlässt die Reserve.
        [onward] Das waren alle Regeln. Leere jetzt die Reserve: Leg die 2♥ nach oben.
        [left] Leg { CARD($card, case: "acc") } nach oben. Karten in der Reserve: { $count }.
        [done] Die Reserve ist leer, der Rest ist Routine. Drück „Zu Ende spielen“, oder spiel selbst fertig.
       *[astray] Auch dieser Zug ist erlaubt. Spiel weiter, wie du magst, oder drück „Zurück“, um die Lektion fortzusetzen.
    }
lesson-leave = Lektion verlassen
lesson-back = Zurück zu deinem Spiel
lesson-game-waits = Dein voriges Spiel wartet im Menü unter „Offene Spiele“.

## Leaving a game

leaving-title = Dieses Spiel verlassen?
leaving-stay = Weiterspielen
leaving-lost = Das Spiel auf dem Tisch zählt dann als verloren.
leaving-won = Das Spiel auf dem Tisch zählt dann als gewonnen.
leaving-paid = Das Spiel auf dem Tisch endet mit { SIGNED($money) }.
leaving-put-away = Das Spiel auf dem Tisch wird weggeräumt.
leaving-copy = Damit endet auch seine Kopie unter „Offene Spiele“.
leaving-undo = „Zurück“ am Anfang des neuen Spiels holt es wieder.
undo-brings-back = „Zurück“ holt dein letztes Spiel wieder.
undo-takes-back-restart = „Zurück“ macht „Von vorn“ rückgängig.
redo-brings-back = Das ist dein letztes Spiel. „Vor“ führt zum neueren zurück.
leaving-lost-yes = Spiel aufgeben
leaving-won-yes = Als Sieg beenden
leaving-paid-yes = Spiel beenden
leaving-put-away-yes = Wegräumen
proposal-link =
    { $what ->
        [position] Dieser Link öffnet eine Stellung: { $title } ({ $rules }).
       *[deal] Dieser Link öffnet: { $title } ({ $rules }).
    }
link-is-practice = Diese Züge kamen mit dem Link, also ist dieses Spiel eine Übung.
daily-ahead = Dies ist das Tagesblatt vom { DATE($date) }, nicht das heutige.
daily-too-early = Der { DATE($date) } kommt erst noch, daher ist dies ein gewöhnliches Blatt. Spielst du es jetzt, zählt es nie als Tagesblatt.
proposal-daily = Das öffnet das Tagesblatt vom { DATE($date) } ({ $rules }).
proposal-replay = Damit beginnst du von vorn, als Übung: { $title } ({ $rules }).
proposal-play-on = Das führt zurück zu: { $title } ({ $rules }).
link-refused = Dieser Link ist unbrauchbar.
menu-unfinished = Offene Spiele
menu-unfinished-note = Beiseitegelegt und noch nicht gezählt
unfinished-title = Welches Spiel?
unfinished-several = Mehrere Spiele sind im Gang, und jedes bleibt erhalten.
unfinished-note = Ein Spiel, das du nicht wählst, zählt nicht als verloren. Es wartet im Menü unter „Offene Spiele“.
unfinished-on-table = Auf dem Tisch
unfinished-detail =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }, { $cards ->
        [one] { $cards } Karte oben
       *[other] { $cards } Karten oben
    } · { $kind ->
        [practice] { $rules } · Übung
       *[counts] { $rules }
    }

## The end of a game, and the values of figures

win-title = Gewonnen
ending-title = Spiel zu Ende
ending-practice = Dieses Spiel war Übung und zählt nicht.
ending-daily = Heutiges Tagesblatt spielen
ending-cards-up = Karten oben
win-par = Züge des Lösers
win-streak = Siegesserie
badge-first-win = Erster Sieg
badge-best-time = Bestzeit
badge-fewest-moves = Wenigste Züge
badge-longest-streak = Längste Serie: { $count }
value-none = –
value-coming = …
value-share = { $part } von { $whole }
value-rate = { $rate } von { $count }
value-number = { SIGNED($number) }
value-percent = { $number } %
value-tenths = { $whole },{ $tenth }
value-time = { CLOCK($time) }
recent-lost = { $count } von 52 oben

## Bad input

fault-not-an-object = Das ist kein JSON-Objekt.
fault-field-missing = Das Feld „{ $field }“ fehlt.
fault-field = Das Feld „{ $field }“ kann nicht { $text } sein.
fault-not-a-move = { $text } ist kein Zug. Schreibe draw oder einen Zug wie 7H:f oder 7H:3.
fault-illegal-move = Der Zug { $text } ist dort nicht möglich.
fault-deal-number = Eine Blattnummer ist eine ganze Zahl von 1 bis { $last }, nicht { $text }.
fault-deal-size = Ein Blatt hat 52 Karten, nicht { $count }.
fault-card-repeats = { $card } kommt { $count }-mal vor.
fault-cards-missing =
    { $count ->
        [one] { $cards } fehlt.
       *[other] { $cards } fehlen.
    }
fault-many-missing = { $count } Karten fehlen, und andere kommen mehrfach vor.
fault-not-a-card =
    { $after ->
        [none] { $text } ist keine Karte.
       *[other] { $text }, nach { $after }, ist keine Karte.
    }
fault-write-ten = Schreib A für ein Ass und 10 oder T für eine Zehn.
fault-write-card = Schreib einen Wert (A, 2 bis 10, J, Q, K), dann eine Farbe (C, D, H, S).
fault-option-value = Die Option { $option } muss { $allowed } oder { $last } sein, nicht { $text }.
fault-unseen = Um hier gespielt zu werden, braucht ein Blatt alle Karten, ohne ??.
fault-face-up = Karte { $number } des Blatts liegt offen und kann daher nicht ?? sein.
fault-bases-unseen = Die vier Karten mit dem Wert { rank-name } werden in diesem Spiel herausgenommen, also kann keine ?? sein. Nenne sie an beliebiger Stelle.
fault-date = { $text } ist kein Datum: Schreib es wie 2030-12-31.
fault-link-long = Er ist länger als 100 KB.
fault-no-puzzle = Er nennt keine faire Aufgabe.
fault-link-no-deal = Ein Link braucht genau eines von deal=, cards= und daily=.
fault-link-twice = Die Option { $option } ist doppelt angegeben.
fault-link-option = { $text } ist keine Option eines Links.
fault-link-switch = Die Option { $option } nimmt keinen Wert.
fault-link-easy = Die Option easy gilt nur mit daily=.

## Storage

saves-opening = Deine Spielstände werden geöffnet …
saves-stuck = Der Speicher dieses Browsers antwortet nicht. Canfield versucht es weiter.
saves-skip = Ohne Spielstände spielen
saves-opened = Deine Spielstände sind geöffnet. Hier ist das Spiel daraus.
saves-went-on = Dieses Spiel ging in einem anderen Tab weiter. So steht es jetzt.
open-elsewhere = Dein Spiel ist in einem anderen Fenster offen.
play-here = Hier weiterspielen
storage-journalled = Der Speicher dieses Browsers ist voll oder antwortet nicht. Bis er wieder verfügbar ist, liegen deine Züge in einem kleinen Ersatzspeicher.
storage-failed = Canfield kann nicht speichern: Der Speicher dieses Browsers ist gesperrt oder voll. Du kannst weiterspielen.
storage-unopened = Canfield kann weder wie gewohnt speichern noch frühere Spiele öffnen: Der Speicher dieses Browsers ist gesperrt oder antwortet nicht. Du kannst weiterspielen.
storage-newer = Deine Spielstände stammen aus einer neueren Version von Canfield und bleiben unberührt. Diese Version kann nicht speichern; lade die Seite zum Aktualisieren neu, wenn du online bist.
set-aside =
    { $record ->
        [settings] Die gespeicherten Einstellungen waren nicht lesbar und wurden beiseitegelegt.
        [practice] Der Übungsstand war nicht lesbar und wurde beiseitegelegt.
        [game] Das gespeicherte Spiel war nicht lesbar und wurde beiseitegelegt.
       *[other] Ein weiteres gespeichertes Spiel war nicht lesbar und wurde beiseitegelegt.
    }
result-set-aside = Ein beschädigter Eintrag zu einem Spiel wurde beiseitegelegt.
keep-warning =
    { $browser ->
        [iphone] Safari kann deine Spiele nach einer Woche Pause löschen. Sichere sie, wähle „Teilen“ → „Zum Home-Bildschirm“ und importiere sie dort.
        [mac] Safari kann deine Spiele nach einer Woche Pause löschen. Sichere sie, wähle „Ablage“ → „Zum Dock hinzufügen“ und importiere sie dort.
       *[other] Dieser Browser kann deine Spiele löschen, wenn der Speicher knapp wird.
    }
keep-backup = Sicherung speichern
keep-install = Installieren

## Releases

update-ready = Eine neue Version von Canfield ist bereit.
update-now = Aktualisieren
update-later = Später
file-fault =
    { $cause ->
        [altered] Die Datei { $file } dieser Seite weicht von der veröffentlichten ab.
       *[missing] Diese Seite liefert { $file } nicht aus.
    }
update-failed = Eine neue Version von Canfield ließ sich nicht installieren. { file-fault } Diese Version läuft weiter offline.
offline-failed = Canfield wird offline nicht laufen. { file-fault } Mit Verbindung kannst du spielen.

## Hints

turn-count =
    { $turns ->
        [1] einmal
        [2] zweimal
       *[other] { $turns }-mal
    }
the-card = { CARD($card, case: "acc") }
the-other = { CARD($other, case: "nom") }
what =
    { $action ->
        [run-on] { the-card } samt Folge
        [run-space] { the-card } samt Folge
        [reserve-up] { the-card } aus der Reserve
        [reserve-on] { the-card } aus der Reserve
        [reserve-space] { the-card } aus der Reserve
       *[other] { the-card }
    }
whither =
    { $action ->
        [card-up] nach oben
        [reserve-up] nach oben
        [stock-up] nach oben
        [card-space] in die Lücke
        [run-space] in die Lücke
        [reserve-space] in die Lücke
        [stock-space] in die Lücke
       *[card-on] auf { CARD($onto, case: "acc") }
    }
hint-order =
    { $action ->
        [turn] Zieh vom Talon
       *[other]
            { $turns ->
                [0] Leg { what } { whither }
               *[other] Zieh { turn-count } vom Talon und leg { what } { whither }
            }
    }
hint-uncover = { hint-order }, um die nächste Karte aufzudecken.
hint-empty-reserve = { hint-order }, um die Reserve zu leeren.
hint-refill = { hint-order }, damit { the-other } aus der Reserve die Lücke füllt.
hint-seat =
    { $whose ->
        [reserve] { hint-order }, damit { the-other } aus der Reserve auf { CARD($seat, case: "acc") } kann.
        [pile] { hint-order }, damit { the-other } auf { CARD($seat, case: "acc") } kann und ein Stapel frei wird.
       *[table] { hint-order }, damit { the-other } auf { CARD($seat, case: "acc") } kann.
    }
hint-carries =
    { $whose ->
        [reserve] { hint-order }, damit { the-other } aus der Reserve darauf kann.
        [pile] { hint-order }, damit { the-other } darauf kann und ein Stapel frei wird.
       *[table] { hint-order }, damit { the-other } darauf kann.
    }
hint-follows =
    { $whose ->
        [reserve] { hint-order }, damit { the-other } aus der Reserve folgen kann.
       *[table] { hint-order }, damit { the-other } folgen kann.
    }
hint-frees = { hint-order }, damit { the-other } frei wird.
hint-shift = { hint-order }, damit die Karten dahinter nachrücken und { the-other } erreichbar wird.
hint-reach = { hint-order }, damit { the-other } erreichbar wird.
hint-keep-in-reach = { hint-order }, damit { the-other } im rechten Moment erreichbar ist.
hint-leads-to =
    { $where ->
        [up] { hint-order }, damit später { the-other } nach oben kann.
        [space] { hint-order }, damit später { the-other } in eine Lücke kann.
       *[on] { hint-order }, damit später { the-other } auf { CARD($seat, case: "acc") } kann.
    }
hint-space-for = { hint-order }, um eine Lücke für { CARD($other, case: "acc") } zu schaffen.
hint-space = { hint-order }, um eine Lücke zu schaffen.
hint-points = { hint-order }, für fünf Punkte mehr.
hint-saves-turns = { hint-order }: So musst du im Plan { $count }-mal weniger ziehen.
hint-pays-later = { hint-order }: Mit diesem Zug gewinnst du öfter als ohne.
hint-pays-cards = { hint-order }: Damit kommen meist mehr Karten nach oben.
hint-toward-win = { hint-order }, auf dem Weg zum sicheren Sieg.
hint-toward-cards = { hint-order }: Der Plan bringt noch { card-count } nach oben.
hint-plain = { hint-order }.
hint-look =
    { $count ->
        [one] Zieh vom Talon: { $count } Karte darin ist noch unbekannt.
       *[other] Zieh vom Talon: { $count } Karten darin sind noch unbekannt.
    }
cards-expected =
    { $kind ->
        [exactly] { card-count }
       *[about] etwa { $whole },{ $tenth } Karten
    }
hint-toward-reserve = Das hilft, { CARD($other, case: "acc") } aus der Reserve zu holen.
hint-can-wait = Bis du mehr weißt, kann { CARD($card, case: "nom") } warten.
hint-held-back = Halte { the-card } zurück, denn { the-other } muss darauf.
hint-keeps-reach = Nähmst du jetzt { the-card }, wäre { the-other } nicht mehr erreichbar.
hint-keeps-seat = Lass { the-card } noch liegen, denn { the-other } braucht { CARD($seat, case: "acc") }.
hint-did-better = Das ist meist besser, als jetzt { the-card } zu spielen.
hint-expect = Am Ende zu erwarten: { $cards } oben.
hint-undecided = Diese Stellung lässt sich nicht ganz durchrechnen. Es kann einen besseren Zug geben.
mark-turns = { CARD($card) } ↻{ $turns }
hint-show-plan = Plan zeigen
hint-play-out = Durchspielen
hint-armed = Noch einmal drücken, um den Zug zu machen
thinking = Ich überlege …
hint-none = Es gibt keinen nützlichen Zug.
hint-none-found = Kein nützlicher Zug gefunden, aber die Stellung ist zu schwer, um sicher zu sein.
hint-won = Das Spiel ist gewonnen.
solver-failed = Das ging nicht: Der Löser ließ sich nicht starten. Lade die Seite neu und versuche es wieder.
dead-end = Kein Zug bringt noch eine Karte nach oben oder aus der Reserve.
ending-winnable = Dieses Blatt lässt sich gewinnen, und die Analyse zeigt, wie.
review-unwinnable = Dieses Blatt ist nicht zu gewinnen.
most-up =
    { $kind ->
        [reached] Du hast so viele Karten abgelegt, wie dieses Blatt hergibt: { $count }.
        [found] Dieses Blatt lässt sich nicht ganz durchrechnen. Die beste gefundene Zugfolge bringt { card-count } nach oben.
       *[proved] Perfektes Spiel bringt { card-count } nach oben.
    }
finish-lost = „Zu Ende spielen“ ist weg, weil das Spiel von hier nicht mehr zu gewinnen ist.
finish-undecided = „Zu Ende spielen“ ist weg: Die Stellung ist zu schwer, um einen Sieg zu finden. Es kann einen geben.

## The strip of seen cards

strip-label = Die schon gesehenen Karten des Talons, der Reihe nach
strip-card =
    { $state ->
        [away] { NAME($card) }, nicht erreichbar
        [playable] { NAME($card) }, { turns-away }, spielbar
       *[reached] { NAME($card) }, { turns-away }
    }
turns-away =
    { $turns ->
        [0] schon obenauf
       *[other] nach { turn-count } Ziehen obenauf
    }
strip-unseen = { $count } verdeckt
strip-out-of-reach = Beim Ziehen kommt { CARD($card, case: "nom") } nie obenauf zu liegen.
strip-no-move = Zwar liegt { CARD($card, case: "nom") } { turns-away }, aber die Karte passt nirgends.
strip-taking =
    { $count ->
        [0] Nimmst du { the-card }, wird keine weitere gesehene Karte erreichbar.
       *[other] Nimmst du { the-card }, wird erreichbar: { CARD($cards) }.
    }
strip-shift =
    { $count ->
        [0] { $gained }
       *[other] { $gained } Unerreichbar wird: { CARD($cards) }.
    }
strip-key-playable = Spielbar
strip-key-reached = Erreichbar
strip-key-away = Unerreichbar

## Chances

chance =
    { $kind ->
        [exactly] { $percent } %
        [under] unter { $percent } %
        [over] über { $percent } %
       *[about] etwa { $percent } %
    }
figure-unknown = unbekannt
chance-to-win = Siegchance: { $chance }
chances-note =
    { $kind ->
        [won] Nichts ist mehr verdeckt, und es gibt einen Weg zum Sieg.
        [lost] Kein Weg zum Sieg ist in Sicht.
        [unknown] Diese Stellung lässt sich nicht durchrechnen. Ob sie zu gewinnen ist, bleibt offen.
       *[estimate] So oft gewinnt, wer von hier an den Tipps folgt, geschätzt nach den Karten, die du gesehen hast.
    }
chances-cards = Am Ende zu erwarten: { $cards } oben. Danach sind die Züge geordnet.
chances-cards-unknown = Wie viele Karten nach oben können, lässt sich hier nicht durchrechnen.
chances-best = Gut
chances-worse = Schlechter
chances-alike =
    { $count ->
        [one] Ein anderer Zug ist etwa gleich gut.
       *[other] { $count } andere Züge sind etwa gleich gut.
    }
chances-hinted = { hint-order } (der Tipp)

## Can I still win?, and Review

verdict-waiting = Ein Weg zum Sieg wird gesucht …
verdict =
    { $verdict ->
        [winnable] Ja. Ein Blick in die verdeckten Karten zeigt von hier einen Weg zum Sieg.
        [unwinnable] Nein. Ein Blick in die verdeckten Karten zeigt von hier keinen Weg zum Sieg.
       *[unknown] Das ließ sich nicht klären, selbst mit einem Blick in die verdeckten Karten.
    }
verdict-in-view =
    { $verdict ->
        [winnable] Ja. Von hier gibt es einen Weg zum Sieg.
        [unwinnable] Nein. Von hier gibt es keinen Weg zum Sieg.
       *[unknown] Das ließ sich nicht klären.
    }
review-waiting = Die Entscheidung wird gesucht …
review-close = Ende
review-watch = Ansehen
review-watch-win = Ganzen Sieg ansehen
review-try = Ausprobieren
review-return = Zur Analyse
review-report = Übersicht
review-moves = Alle Züge
review-practise = Diese Gewohnheit üben
review-play-on = Ab hier neu versuchen
review-next-moment = Moment
step-back = Zurück
step-forward = Weiter
play = Start
pause = Pause
timeline = Verlauf
timeline-move =
    { $number ->
        [0] Am Anfang
       *[other] Nach Zug { $number } von { $count }
    }
timeline-chance = { $move } · Siegchance { $chance }
timeline-lost = { $move } · verloren, scheinbar { $chance }
walk-close = Weg schließen
walk-plan = Der Plan des Tipps
walk-win = Ein ganzer Sieg
walk-plan-ends = Hier endet der Plan.
walk-won = So lässt es sich gewinnen.
walk-cards = Das macht { card-count } oben.
review-made =
    { $action ->
        [turn] Du hast vom Talon gezogen.
       *[other]
            { $turns ->
                [0] Du hast { what } { whither } gelegt.
               *[other] Du hast { turn-count } gezogen und { what } { whither } gelegt.
            }
    }
review-end = Hier endet das Spiel, mit { card-count } oben.
report-ended = Du hast { $count } von 52 Karten oben.
report-won = Du hast mit Zug { $moves } gewonnen.
report-par = Der kurze Sieg des Lösers braucht { $par }.
report-winnable = Dieses Blatt war zu gewinnen.
report-shares = Wo deine Chance blieb
share-mistakes = Fehler: { $percent } %
share-luck = Pech: { $percent } %
report-moments = Worauf es ankam
report-others = Auch sehenswert
report-waiting = Die übrigen Züge werden geprüft …
report-nothing = Weder Fehler noch Pech fielen auf.
moment-title =
    { $kind ->
        [unlucky] Zug { $number } verlor durch Pech
        [lost] Zug { $number } verlor das Spiel
        [overlooked] Zug { $number }: übersehen
        [luck] Zug { $number }: Pech
        [behind] Zug { $number }: Es ging mehr
        [onward] Der Sieg ist noch möglich
       *[mistake] Zug { $number }: ein Fehler
    }
moment-fall = { $before } → { $after }
moment-reserve = Verdeckt in der Reserve, von oben: { CARD($cards) }.
moment-was-lost = So wie die Karten lagen, war da schon kein Sieg mehr möglich.
moment-saved =
    { $when ->
        [tomorrow] Als Aufgabe für morgen gespeichert.
       *[earlier] Als Aufgabe gespeichert.
    }
moment-behind = Nach Zug { $number } war das Beste nur noch { card-count } oben.
moment-to-most = Wer alle Karten kennt, kommt auf { card-count } und beginnt so: { hint-order }.
moment-better =
    { $kind ->
        [hindsight] Diesen Weg findet, wer die verdeckten Karten kennt.
        [lost] Dieser Weg hält den Sieg.
        [onward] So geht es weiter.
       *[other] Dieser Weg ist besser.
    }
line-step = { hint-order }.
point-frees-card = So kommt { CARD($card, case: "nom") } aus der Reserve.
point-frees-with = Sie braucht { CARD($other, case: "acc") } in Schritt { $number }, damit { CARD($card, case: "nom") } aus der Reserve kommt.
point-frees =
    { $count ->
        [1] { point-frees-card }
       *[other] So kommen { $count } Karten aus der Reserve.
    }
point-space = So entsteht eine Lücke.
point-too-soon = Dein Zug kam zu früh: Hier ist er Schritt { $number }.
point-look = So siehst du mehr vom Talon, bevor du dich festlegst.
point-keeps-win = Von dort ist das Spiel noch zu gewinnen.
moment-luck =
    { $card ->
        [stock] Die Karten aus dem Talon machten einen Sieg unwahrscheinlicher.
       *[other] In der Reserve kam { CARD($card, case: "nom") }, was einen Sieg unwahrscheinlicher machte.
    }
moment-overlooked = Von Zug { $first } bis Zug { $last } bot sich ein guter Zug an, den du nie gemacht hast.
retry-next = Als Nächstes: { hint-order }.
retry-watching = Neuer Versuch. Du erfährst, wenn ein Zug den Sieg kostet, und der Tipp zeigt den Weg.
retry-news =
    { $news ->
        [lost] Von hier gibt es keinen Sieg mehr. Mit „Zurück“ kommst du wieder auf den Weg zum Sieg.
        [unknown] Von hier wurde kein Sieg gefunden. Mit „Zurück“ kommst du wieder auf den Weg zum Sieg.
        [was-lost] Ein Sieg ist nicht mehr möglich, doch dies ist der bessere Weg.
       *[other-way] An den verdeckten Karten scheitert dieser Weg, doch ein anderer gewinnt.
    }
explore = Erkunden
explore-about = Zieh beliebig und sieh, wie sich die Chance ändert. Dein Spiel bleibt unberührt.
explore-close = Erkunden beenden
habit =
    { $habit ->
        [aim] Spiel auf die Reservekarte hin
        [reach] Sieh, wie ein Zug den Talon verschiebt
        [space] Halte eine Lücke frei
        [look] Sieh zuerst den Talon durch
        [last] Nimm die letzte nützliche Karte zuerst
       *[hold] Halte eine Karte als Anlegeplatz zurück
    }
moment-habit = Die Gewohnheit dafür: „{ habit }“.
cost-reach = Das macht { CARD($other, case: "acc") } unerreichbar.
cost-regroups = Das teilt den Talon in andere Dreiergruppen, sodass { the-other } nicht mehr nach oben zu liegen kommt.
cost-reach-later = Das verschiebt den Talon so, dass { the-other } im rechten Moment nicht erreichbar ist.
cost-twin = Dort passt auch { CARD($card, case: "nom") }, und mit dieser Karte ist { the-other } im rechten Moment erreichbar.
cost-take-twin = Dort passt auch { CARD($card, case: "nom") }, und das ist die richtige Karte.
cost-needed-down = Auf dem Weg zum Sieg bleibt { CARD($card, case: "nom") } unten, als Anlegeplatz für eine spätere Karte.
cost-buried = Das blockiert { CARD($other, case: "acc") }, obwohl diese Karte nach oben muss.
cost-seat = Das besetzt den Platz, den { the-other } braucht.
cost-used-up = Das nimmt die Karte weg, auf die { the-other } muss.
cost-space = Das lässt keine Lücke für { CARD($other, case: "acc") }.
cost-carrier = Das lässt { CARD($seat, case: "dat") } keinen Platz in den Stapeln, wo { the-other } darauf muss.
cost-later =
    { $where ->
        [up] So kann { the-other } nicht rechtzeitig nach oben.
        [space] So kann { the-other } nicht rechtzeitig in eine Lücke.
       *[on] So kann { the-other } nicht rechtzeitig auf { CARD($seat, case: "acc") }.
    }
cost-blind = Das verschiebt den Rest des Talons, bevor du ihn gesehen hast.
cost-playable = Das macht { CARD($other, case: "acc") } unerreichbar, obwohl es dafür einen Zug gibt.
cost-filled = Das verbraucht eine Lücke, die jede Karte aufnehmen könnte.
cost-place = Das gibt { CARD($seat, case: "acc") } als Anlegeplatz für { CARD($other, case: "acc") } auf.
cost-hidden-place = Das gibt { CARD($seat, case: "acc") } als Anlegeplatz auf, den eine verdeckte Karte brauchen kann.
cost-shift = Unerreichbar wird dadurch: { CARD($cards) }.
barrier-card = Nach deinem Zug kommt { CARD($card, case: "nom") } nie mehr aus der Reserve.
barrier-hidden = Nach deinem Zug kommt die verdeckte Karte { CARD($card) } nie mehr aus der Reserve.
barrier-reserve = Nach deinem Zug lässt sich die Reserve nicht mehr leeren.
barrier-count = Nach deinem Zug kommen höchstens { $count } Karten nach oben.
review-blame =
    { $blame ->
        [mistake] Das war ein Fehler: Die gesehenen Karten zeigten einen besseren Zug.
        [unknown] Die Suche kam nicht zu Ende. Ob die gesehenen Karten einen besseren Zug zeigten, ist unbekannt.
       *[luck] Nach den gesehenen Karten war der Zug fast so gut wie jeder andere, darum zählt er als Pech.
    }
lost-in-reserve =
    { $above ->
        [0] Die oberste Karte der Reserve, { CARD($card, case: "nom") }, kann sie nie verlassen.
        [one] Unter { $above } Karte liegt { CARD($card, case: "nom") } in der Reserve und kann sie nie verlassen.
       *[other] Unter { $above } Karten liegt { CARD($card, case: "nom") } in der Reserve und kann sie nie verlassen.
    }
lost-after-reserve = Die Reserve lässt sich leeren, aber eine andere Karte kommt dann nie nach oben.
lost-every-line = Jede Zugfolge endet, bevor alle Karten oben sind.
review-still-winnable = Von hier aus ist es noch zu gewinnen.
review-lost-between =
    { $winnable ->
        [0] Am Anfang war es zu gewinnen, spätestens mit Zug { $lost } verloren. Die Züge dazwischen sind ungeklärt.
       *[other] Nach Zug { $winnable } war es zu gewinnen, spätestens mit Zug { $lost } verloren. Die Züge dazwischen sind ungeklärt.
    }
review-undecided-after =
    { $winnable ->
        [0] Am Anfang war es zu gewinnen. Die Stellungen danach sind ungeklärt.
       *[other] Nach Zug { $winnable } war es zu gewinnen. Die Stellungen danach sind ungeklärt.
    }
review-undecided = Ungeklärt: Die Suche fand weder einen Sieg noch den Beweis, dass es keinen gibt.
review-lost-by = Spätestens mit Zug { $lost } war es verloren. Ob das Blatt zu gewinnen war, ist ungeklärt.
review-of-a-win = In einem gewonnenen Spiel gibt es keinen Verlustzug.

## Practice

puzzle-moves-from-here =
    { $count ->
        [one] Ein Kartenzug genügt.
       *[other] { $count } Kartenzüge genügen.
    }
puzzle-moves =
    { $when ->
        [begun] Nötige Kartenzüge ab Beginn: { $count }.
       *[start] { puzzle-moves-from-here }
    }
puzzle-free = Hol { CARD($card, case: "acc") } aus der Reserve: Spiel die Karte oder räum einen Stapel für sie. { puzzle-moves }
puzzle-clear = Schaff eine Lücke. { puzzle-moves }
puzzle-keep = Nur ein Kartenzug hält den Sieg möglich. Finde ihn.
puzzle-better = Finde hier den besseren Zug.
puzzle-long-way = Deine Züge schaden kaum, doch weiter vorn gibt es einen kürzeren Weg.
puzzle-on-show = Die Lösung liegt in den sichtbaren Karten.
puzzle-turn-hurts = Das Ziehen hat geändert, welche Karten erreichbar sind.
puzzle-turn-back = „Zurück“ stellt den Talon wieder her.
puzzle-put-back = Der Talon liegt wieder wie zuvor.
puzzle-way-gone = Nach diesem Zug bleibt kein kurzer Weg zum Ziel.
puzzle-worse = Ein Sieg ist jetzt weniger wahrscheinlich.
puzzle-lost = Es gibt keinen Sieg mehr.
puzzle-right =
    { $habit ->
        [none] Richtig!
       *[other] Richtig! { habit }.
    }
puzzle-trap = Die Falle war: { hint-order }.
puzzle-rating =
    { $way ->
        [up] Deine Wertung steigt auf { $rating }.
       *[down] Deine Wertung sinkt auf { $rating }.
    }
puzzle-again = Noch einmal
puzzle-next = Weiter
puzzle-skip = Auslassen
puzzle-last = Vorige
puzzle-leave = Beenden

## Practice’s first page

practice-rating = Deine Wertung
practice-rating-note = Deine Wertung steigt und fällt mit jeder Aufgabe und bestimmt die nächste. Eine Aufgabe wird danach gewertet, wie oft simulierte Spieler scheitern.
practice-start = Starten
practice-last = Letzte Aufgabe
practice-due = Fällige Fehler aus deinen Spielen, die zuerst kommen: { $count }.
practice-later = Fehler für einen späteren Tag: { $count }.
practice-none-saved = Fehler, die die Analyse in deinen Spielen findet, kommen hier als Aufgaben wieder.
practice-habits = Oder wähle eine Gewohnheit
practice-habits-note = Jede Zahl sagt, wie viele Spiele von hundert ein simulierter Spieler damit mehr gewinnt.
practice-solved = Zuletzt gelöst: { $solved } von { $count }.
practice-slips = In deinen Spielen versäumt: { $count }.
practice-untried = Noch nicht geübt.

## Export and import

backup-note = Deine Spiele liegen nur in diesem Browser. Ein Export enthält alle; ein Import ergänzt, was hier ist.
backup = Sicherung
export = Exportieren
exporting = Wird exportiert …
exported = { game-count } und deine Einstellungen wurden nach { $file } exportiert.
exported-unfinished = Noch offen und ebenfalls in der Datei: { game-count }.
exported-part = Die Spiele dieses Besuchs wurden nach { $file } exportiert. Frühere ließen sich nicht aus dem Speicher lesen.
import = Importieren
importing = Wird importiert …
imported =
    { $count ->
        [one] { $count } neues Spiel importiert.
       *[other] { $count } neue Spiele importiert.
    }
imported-better = Hier schon verzeichnet, aber in der Datei mit besserem Ergebnis: { game-count }.
imported-on-table = Das Spiel aus der Datei liegt auf dem Tisch.
imported-nothing-newer = Das Spiel auf dem Tisch hat schon jeden Zug aus der Datei.
imported-already-ended = Das laufende Spiel aus der Datei ist hier schon beendet.
imported-unfinished = Zu „Offene Spiele“ hinzugefügt: { game-count }.
imported-settings =
    { $count ->
        [0] Keine Einstellung wurde geändert.
       *[other] Aus der Datei übernommen: { $settings }.
    }
import-refused = Nichts wurde importiert.
fault-file-large = Die Datei ist größer als 50 MB.
fault-file-unreadable = Die Datei ließ sich nicht lesen.
fault-not-json = Die Datei ist kein JSON oder unvollständig.
fault-not-an-export = Die Datei ist kein Export aus Canfield.
fault-newer = Sie stammt aus einer neueren Version von Canfield.
fault-no-room = Im Speicher dieses Browsers ist dafür kein Platz.
fault-storage = Der Speicher dieses Browsers lässt sich nicht beschreiben.
fault-importer = Der Import ließ sich nicht starten. Lade die Seite neu und versuche es wieder.
fault-in-log = Spiel { $number } ihres Protokolls ist unbrauchbar.
fault-in-record =
    { $record ->
        [settings] Ihre Einstellungen sind beschädigt.
        [practice] Ihr Übungsstand ist beschädigt.
        [game] Ihr laufendes Spiel ist beschädigt.
       *[other] Eines ihrer weiteren Spiele ist beschädigt.
    }

## Statistics

statistics-label = Deine Ergebnisse
statistics-rules = Regeln
statistics-pending = Das Spiel auf dem Tisch wird gezählt, wenn du es gewinnst oder verlässt.
statistics-habit = Am meisten kostet dich diese Gewohnheit: „{ habit }“, { $count }-mal versäumt.
statistics-running = Mit ihm ist dein Saldo { SIGNED($money) }.
statistics-more = Weitere Zahlen
reset-open = Statistik zurücksetzen …
reset-title = Statistik zurücksetzen?
reset-all = Alle Regeln
reset-cost = Das löscht { game-count } samt Serien, Rekorden und Tagesblättern.
reset-note = Laufende Spiele bleiben erhalten. Den Rest holt nur der Import einer Sicherung zurück.
reset-yes = Zurücksetzen
reset-refused = Es wurde nichts zurückgesetzt.
resetting = Wird zurückgesetzt …
reset-done = Die Statistik wurde zurückgesetzt.
figure-played = Gespielt
figure-won = Gewonnen
figure-win-rate = Siegquote
figure-wins-alone = Siege ohne Hilfe
figure-wins-helped = Siege mit Hilfe
figure-wins-straight = Siege ohne „Zurück“
figure-winnable = Lösbare Blätter gewonnen
figure-dailies = Tagesblätter gewonnen
figure-average = Karten oben im Schnitt
figure-streak = Aktuelle Serie
figure-longest-streak = Längste Serie
figure-best-score = Punkterekord
figure-best-time = Bestzeit
figure-fewest-moves = Wenigste Züge
figure-balance = Casino-Saldo
progress-title = Wirst du besser?
progress-deals = Blätter
progress-earlier = Früher
progress-recent = Zuletzt
progress-trend = Trend
progress-change =
    { $change ->
        [better] Besser
        [worse] Schlechter
        [level] Gleich
       *[few] Zu wenige
    }
progress-note = „Zuletzt“ ist deine Siegquote in den letzten 20 Spielen, „Früher“ die davor. Bei unter 40 Spielen zählt je eine Hälfte. Spiele ohne Stufe zählen nur bei allen Spielen.
bands-title = Karten oben je Spiel
band =
    { $low ->
        [52] { $high }
       *[other] { $low }–{ $high }
    }
band-spoken = { band } Karten: { $games }
bands-chart = Spiele nach Karten oben. { $bands }.
balance-title = Saldo im Verlauf
balance-chart = Der Saldo nach jedem Spiel
balance-range = Von { SIGNED($first) } bis { SIGNED($last) }. Die gestrichelte Linie ist die Null.
recent-title = Letzte Spiele
recent-won = Gewonnen
recent-won-helped = Mit Hilfe gewonnen
recent-of-most = { $count } oben, möglich: { $most }
recent-detail = { DATETIME($day, day: "numeric", month: "short") } · { SIGNED($score) } · { CLOCK($time) }

## Settings

setting-language = Sprache
setting-language-name = Sprache
setting-language-note = Die Sprache aller Knöpfe und Meldungen.
setting-language-system = Wie der Browser
settings-play = Spiel
settings-table = Tisch
settings-look = Farben
settings-general = Allgemein
setting-new-game-name = Auswahl für neue Spiele
setting-felt = Filz
setting-felt-name = Filz
setting-felt-note = „Nacht“ ist schwarz, mit gedämpften Karten für dunkle Räume.
setting-felt-green = Grün
setting-felt-blue = Blau
setting-felt-wine = Wein
setting-felt-slate = Schiefer
setting-felt-night = Nacht
setting-back = Rückseiten
setting-back-name = Rückseiten
setting-back-note = Das Muster verdeckter Karten.
setting-back-crimson = Karmin
setting-back-tide = Flut
setting-back-fern = Farn
setting-theme = Hell oder dunkel
setting-theme-name = heller oder dunkler Tisch
setting-theme-note = „System“ folgt der Einstellung deines Geräts.
setting-theme-system = System
setting-theme-light = Hell
setting-theme-dark = Dunkel
setting-left-handed = Für Linkshänder
setting-left-handed-name = Anordnung für Linkshänder
setting-left-handed-note = Spiegelt Tisch und Leiste.
setting-four-colours = Vierfarbige Karten
setting-four-colours-name = vierfarbige Karten
setting-four-colours-note = Kreuz wird blau und Karo orange.
setting-careful-taps = Vorsichtiges Tippen
setting-careful-taps-name = vorsichtiges Tippen
setting-careful-taps-note = Ein Tippen legt keine Karte ab, die eine andere braucht.
setting-stock-strip = Gesehenen Talon zeigen
setting-stock-strip-name = Anzeige des Talons
setting-stock-strip-note = Legt die gesehenen Karten aus. Das zählt als Hilfe.
setting-sounds = Geräusche und Vibration
setting-sounds-name = Geräusche
setting-sounds-note = Ein leises Geräusch je Zug und ein Klang beim Sieg.
setting-hide-figures = Zeit und Punkte verbergen
setting-hide-figures-name = Verbergen von Zeit und Punkten
setting-hide-figures-note = Beides steht weiter in der Statistik.
setting-shortcuts = Tastenkürzel mit Buchstaben
setting-shortcuts-name = Tastenkürzel
setting-shortcuts-note = Einzelne Tasten, etwa H für Tipp und N für Neu.
setting-auto-up = Sichere Karten von selbst ablegen
setting-auto-up-name = Ablegen sicherer Karten
setting-auto-up-note = Eine Karte geht nach oben, sobald keine sie mehr braucht.
setting-pick-up = Tippen nimmt auf, Tippen legt ab
setting-pick-up-name = Aufnehmen durch Tippen
setting-pick-up-note = Mit einem zweiten Tippen wählst du das Ziel selbst.
setting-speed = Animation
setting-speed-name = Animation
setting-speed-note = Wie schnell die Karten fliegen.
setting-speed-normal = Normal
setting-speed-fast = Schnell
setting-speed-off = Aus

## Help

help-table-foundations = Fundamente
help-table-base =
    { $rank ->
        [T] 10
       *[other] { $rank }
    }
help-table-piles = Stapel
help-table-reserve = Reserve
help-table-stock = Talon
help-table-picture = Der Tisch: vier Fundamente mit ihrem Grundwert, die Stapel und, beieinander, Reserve, Ablage und Talon.
help-lesson-note = Die Lektion zeigt Canfield mit „3 ziehen“.
help-rules = Regeln: { $game }
help-next = Weiter: { $page }
help-topics = Themen
help-page-hints = Tipps
help-page-rules = Regeln
help-foundations =
    { $rank ->
        [none] Leg alle 52 Karten nach oben auf die vier *Fundamente*. Die Karte, die dorthin gegeben wurde, bestimmt den *Grundwert*: Jedes Fundament beginnt damit und wird in seiner Farbe aufsteigend gebaut, vom König weiter zum Ass.
       *[other] Leg alle 52 Karten nach oben auf die vier *Fundamente*. Der *Grundwert* ist immer { rank-name }, und seine vier Karten liegen schon dort. Jedes wird in seiner Farbe aufsteigend gebaut, vom König weiter zum Ass.
    }
help-foundations-caption = Herz, wenn der Grundwert Bube ist. Es endet mit der 10.
help-piles =
    Die { $count } *Stapel* werden absteigend gebaut, { $building ->
        [in-suit] jeder in einer Spielfarbe
        [any-suit] in beliebiger Farbe
       *[alternate] rot und schwarz im Wechsel
    }, und gehen ebenfalls um die Ecke: Ein König passt auf ein Ass.
help-moving =
    { $moving ->
        [whole] Auf einen anderen Stapel darf nur ein ganzer Stapel. Die letzte Karte eines Stapels darf weiterhin einzeln nach oben.
       *[runs] Verschiebe die letzte Karte eines Stapels, eine Folge von seinem Ende oder den ganzen Stapel.
    }
help-not-on-base = Auf eine Karte vom Grundwert darf nichts gelegt werden.
help-piles-caption = Ein Stapel, der um die Ecke geht.
help-reserve =
    { $lying ->
        [open] Die *Reserve* hat anfangs { card-count }, alle offen, doch nur die oberste ist spielbar.
       *[closed] Die *Reserve* hat anfangs { card-count }, und ihre oberste ist spielbar.
    }
help-spaces =
    { $spaces ->
        [stay] Sie rückt nie von selbst nach: Alles, was sich verschieben lässt, darf eine Lücke füllen, oder die Lücke bleibt frei.
       *[refill] Wird ein Stapel leer, rückt diese Karte sofort nach. Ist die Reserve leer, darf alles, was sich verschieben lässt, eine Lücke füllen.
    }
help-stock =
    { $draw ->
        [1] Vom *Talon* ziehst du je eine Karte auf die *Ablage*. Nur deren oberste Karte ist spielbar.
       *[3] Vom *Talon* ziehst du je drei Karten auf die *Ablage*. Nur deren oberste Karte ist spielbar.
    }
help-passes =
    { $limit ->
        [0] Ist der Talon leer, dreh die Ablage um und geh sie erneut durch, so oft du willst.
        [1] Du gehst den Talon nur einmal durch: Die Ablage wird nie umgedreht.
       *[other] Ist der Talon leer, dreh die Ablage um. Insgesamt darfst du den Talon { $limit }-mal durchgehen.
    }
help-stock-caption = Spiel die 6, und die 9 wird frei.
help-options = Keine Karte muss nach oben, und keine kommt wieder herunter. Unter „Neu“ kannst du mit „Weitere Optionen“ die Durchgänge durch den Talon begrenzen, nur das Verschieben ganzer Stapel erlauben oder das Anlegen an Karten vom Grundwert verbieten.
help-games = Spiele
help-games-note = Unter „Neu“ führt *Andere* zu Canfields Verwandten. Jedes Spiel hat seine eigene Statistik. Manche haben weniger als vier Stufen.
help-deals = Blätter
help-grades = Blätter der Stufen *Leicht*, *Mittel*, *Schwer* und *Experte* sind alle zu gewinnen. Die Stufe richtet sich danach, wie oft simulierte Spieler gewinnen. *Par*, die Züge des Lösers, ist die Länge eines kurzen Siegs, gefunden mit allen Karten offen. Bei *Zufall* kann ein Blatt unlösbar sein.
help-daily = Jeder Tag hat drei *Tagesblätter*: ein leichtes und je eines mit „3 ziehen“ und „1 ziehen“. Sie sind für alle gleich und lassen sich gewinnen. Ein Sieg am selben Tag hält deine Serie. Vergangene Tage kannst du im Kalender nachholen, das rettet aber keine Serie.
help-scoring = Punkte
help-score = Die Karten kosten 52, und jede auf einem Fundament bringt 5. Du beginnst bei { SIGNED($start) }, bist ab 11 Karten im Plus und gewinnst mit 208. Es ist nur Spielgeld, und „Zurück“ und Tipps kosten nichts.
help-casino = *Casino*, unter „Neu“, begrenzt die Durchgänge wie die alten Spielbanken. Dein *Saldo* steht neben den Punkten, das laufende Spiel eingerechnet. Tippe darauf für die Summe von heute. Auch eine Grenze aus „Weitere Optionen“ ergibt ein Casinospiel mit eigenem Saldo.
help-result = Ein Spiel zählt ab dem ersten Zug. Sein Ergebnis ist der weiteste erreichte Stand und steht fest, wenn du gewinnst oder zu einem anderen wechselst. Verlässt du es aus Versehen, holt „Zurück“ am Anfang des nächsten Spiels es wieder, und du kannst es noch gewinnen. Ein älteres Blatt erneut zu spielen ist Übung. „Zurück“ nimmt auch „Von vorn“ zurück.
help-controls = Bedienung
help-drag-key = Ziehen
help-drag = Bewegt eine Karte oder Folge. Jedes mögliche Ziel leuchtet auf.
help-tap-key = Tippen
help-tap = Legt eine Karte aufs Fundament, sonst auf einen Stapel, sonst in eine Lücke. Tippe erneut für den nächsten Stapel. Tippe auf den zusammengeschobenen Teil eines langen Stapels, um ihn aufzufächern.
help-hold-key = Halten
help-hold = Auf dem Talon: weiterziehen, bis der Durchgang endet. Auf den Fundamenten: alles ablegen, was geht; ebenso per Rechtsklick oder `A`.
help-space-key = `Leertaste`
help-space = Vom Talon ziehen.
help-tab-key = `Tab`, Pfeile
help-tab = Von Platz zu Platz gehen.
help-enter-key = `Eingabe`
help-enter = Von diesem Platz spielen. Bei mehreren Zügen wählst du einen.
help-places-key = `W` `R` `1`–`{ $count }`
help-places = Von der Ablage, der Reserve oder einem Stapel spielen.
help-base-key = `B`
help-base = Nennt den Grundwert und was jedes Fundament braucht.
help-buttons-key = `H` `C` `F` `N`
help-buttons = Tipp, Chancen, Zu Ende spielen und neues Spiel.
help-review-keys-key = `←` `→` `M`
help-review-keys = In der Analyse: zurück, weiter und zum nächsten Moment. Die `Leertaste` startet oder pausiert, `Esc` schließt.
help-undo-key = `Strg` `Z`
help-undo = Zurück (`⌘` am Mac). Mit `Umschalt` oder `Strg` `Y` geht es wieder vor.
help-hint = Der *Tipp* plant mehrere Züge voraus, nur mit den Karten, die du gesehen hast. Tippe auf seine Karte oder drück nochmal „Tipp“, um den Zug zu machen. *Plan zeigen* geht den Rest durch, und *Durchspielen* erscheint, sobald der Plan sicher gewinnt.
help-hint-caption = Ein Rahmen zeigt die Karte, ein gestrichelter ihr Ziel. Ein Schild auf dem Talon zeigt, wie oft du bis zu dieser Karte ziehen musst.
help-strip = *Gesehenen Talon zeigen*, in den Einstellungen, legt diese Karten so aus, wie sie kommen. Tippe auf eine erreichbare, um direkt bis zu ihr zu ziehen.
help-strip-shift = Zeig auf eine goldene oder halte sie, um zu sehen, welche Karten erreichbar würden, wenn du sie nimmst.
help-strip-caption = Karten, die überstehen, sind erreichbar. Goldene sind auch spielbar.
help-chances = *Chancen* im Menü schätzt, wie oft gutes Spiel von hier gewinnt. Es nennt einen guten Zug, sagt, warum andere schlechter sind, und bleibt beim Spielen offen. Verdeckte Karten sieht es nicht.
help-chances-caption = Etwa 70 %: Von zehn Spielen, die so aussehen, werden sieben gewonnen.
help-review = Die *Analyse* beginnt mit einem Bericht: ob das Spiel zu gewinnen war, wie viel deiner Chance an Fehler und an Pech ging und worauf es ankam. Jeder Moment zeigt, was dein Zug kostete, und einen besseren Weg zum Ansehen oder Ausprobieren. Zieh dort eine Karte, um zu *erkunden*. Die Kurve beruht auf den gesehenen Karten und kann hoch bleiben, obwohl eine verdeckte Karte das Spiel entschieden hat.
help-mark-mistake = Ein Fehler, vor dem die gesehenen Karten warnten
help-mark-luck = Pech bei den aufgedeckten Karten
help-mark-lost = Der Zug, nach dem kein Sieg mehr blieb
help-mark-behind = Bei einem nicht zu gewinnenden Blatt: wo du hinter das Bestmögliche zurückfielst
help-careful = Mit *Vorsichtiges Tippen*, in den Einstellungen, bleibt eine Karte beim Tippen in den Stapeln, solange eine gesehene Karte sie dort braucht. Tippe erneut oder zieh sie, um sie doch nach oben zu legen.
help-careful-caption = Die 4 könnte nach oben, aber dann hätte die 3 keinen Platz.
help-auto-up = *Sichere Karten von selbst ablegen*, in den Einstellungen, nimmt eine Karte nur, wenn nie mehr etwas auf ihr landen könnte, und kostet daher nie einen Sieg.
help-auto-up-base = Karten vom Grundwert warten meist auf dich, denn die letzte Karte einer Farbe kann auf ihnen landen.
help-pick-up = Mit *Tippen nimmt auf, Tippen legt ab*, in den Einstellungen, wählt kein Tippen für dich, auch nicht auf der Karte eines Tipps: Das erste hebt eine Karte an, das zweite sagt, wohin sie kommt.
help-finish = *Zu Ende spielen* erscheint, wenn nur noch Routine bleibt.
help-finish-early = Oft kommt es schon früher: sobald nichts verdeckt und der Sieg sicher ist.
help-finish-stays = Die Schaltfläche bleibt, solange das Spiel zu gewinnen ist. Verlässt du ein Spiel, während sie zu sehen ist, zählt es als gewonnen.
help-finish-caption = Die Schaltfläche erscheint am Platz der Reserve.
help-advice = *Kann ich noch gewinnen?* und die Analyse schauen die verdeckten Karten an. Ein Sieg danach, oder mit Tipp, Chancen oder gezeigtem Talon, zählt als Sieg mit Hilfe. „Zurück“, „Vorsichtiges Tippen“ und „Zu Ende spielen“ zählen nicht als Hilfe.
help-practice = *Übung* im Menü stellt kurze Aufgaben, die sich mit den sichtbaren Karten lösen lassen. Wähle eine Gewohnheit oder lass deine Wertung wählen. Die meisten Fehler aus der Analyse kommen am nächsten Tag als Aufgabe wieder. Dein Spiel wartet solange.
help-tips = Ratschläge
help-habits = In Canfield bei „3 ziehen“ gewinnt ein simulierter Spieler ohne diese Gewohnheiten 7,0 % der Blätter, mit allen sechs 31,1 %. Jede Zahl nennt die Prozentpunkte, die er ohne diese eine verliert.
help-tip-reserve = Jede Karte der Reserve wird erst frei, wenn die darüber fort ist. Such daher zuerst nach Zügen, die die Reserve abbauen.
help-tip-last-pass = Such vor jedem Ziehen nach Zügen. Im letzten Durchgang wird eine verdeckte Karte der Ablage nur wieder frei, wenn du alle Karten darüber spielst.
help-habits-elsewhere = Sechs Gewohnheiten wurden mit den Standardregeln gemessen. Wähle dafür in der Liste oben „3 ziehen“.
help-habit-gain = +{ $whole },{ $tenth }
help-habit =
    { $habit ->
        [aim] Such bis zu drei Züge weit einen Weg, sie freizuspielen, und mach diese zuerst. Für eine 7 auf der Reserve leg die 8 auf die 9.
        [reach] Eine genommene Karte verschiebt alle dahinter. Wähl den Zug, nach dem mehr spielbar ist.
        [space] Ist die Reserve leer, nimmt eine Lücke jede Karte. Füll sie nur, wenn du bald eine neue schaffst.
        [look] Sieh ihn durch, bevor du den erstbesten Zug machst. Eine spätere Karte braucht den Platz vielleicht dringender.
        [last] Nimm von zwei brauchbaren Karten die spätere. Die frühere kommt im nächsten Durchgang wieder.
       *[hold] Die 5 könnte nach oben, aber die 4 braucht sie. Leg sie später ab.
    }
help-tip-undo = Nimm nach einer knappen Niederlage Züge zurück und probiere es anders. Kaum etwas lehrt so viel.
help-odds = Aussichten
help-odds-players = Canfield ist schwerer als Klondike, und manche Blätter sind gar nicht zu gewinnen. Bei „3 ziehen“ ist ein Sieg in zehn Spielen achtbar, und Könner sprechen von einem in drei. „1 ziehen“ ist viel gnädiger.
help-odds-solver = Mit allen Karten offen bewies unser Löser diesen Anteil als lösbar, von jeweils mindestens 10.000 Blättern:
help-odds-rules = Regeln
help-odds-winnable = Lösbar
help-odds-rate = { $whole },{ $tenth } %
help-odds-draw-1 = 1 ziehen
help-odds-draw-3 = 3 ziehen
help-odds-no-base = 3 ziehen, kein Anlegen an Grundkarten
help-odds-three-passes = 3 ziehen, drei Durchgänge
help-odds-two-passes = 3 ziehen, zwei Durchgänge
help-odds-hint = Der Tipp sieht keine verdeckte Karte. In Canfield blind befolgt, gewann er 79,5 % der Blätter bei „3 ziehen“ und 97,9 % bei „1 ziehen“.
help-odds-wager = Im Casino verliert lockeres Spiel je Partie etwa 11 bei „1 ziehen“ und 19 bei „3 ziehen“. Wer dem Tipp folgt, verliert bei „1 ziehen“ noch etwa 5, gewinnt bei „3 ziehen“ aber etwa 2.
help-odds-why = Warum gewinnen Menschen dann bestenfalls eines von drei Spielen? Der Tipp merkt sich den ganzen Talon und rechnet aus, welche Karte er nehmen muss, damit eine andere erreichbar wird. Außerdem lässt er die meisten möglichen Züge aus, bis sie der Reserve helfen. Menschen spielen, was sie sehen, und jeder solche Zug besetzt einen Platz oder verschiebt den Talon. Beides lässt sich lernen: Lass dir den Talon zeigen und analysiere deine Niederlagen.
help-history = Geschichte
help-history-canfield = Das Spiel ist nach Richard A. Canfield (1855–1914) benannt, der Casinos in Manhattan und ab 1894 in Saratoga Springs führte. Er soll, vielleicht nur der Legende nach, ein Kartenspiel für 52 (oder 50) Dollar verkauft und für jede Karte oben 5 Dollar gezahlt haben, zum Vorteil des Hauses.
help-history-demon = Es ist älter als sein Name. Mary Whitmore Jones druckte es 1891 als Demon Patience, und in Großbritannien heißt es noch heute Demon. Manche Bücher sagen Canfield und meinen Klondike.
help-about = Über das Spiel
help-about-app = Kostenlos, ohne Konto, Werbung oder Tracking. Es läuft offline, und mit „Installieren“ oder „Zum Home-Bildschirm“ im Browser wird es zur App. Die Bildkarten stammen von Adrian Kennard.
help-licences = Lizenzen
help-foundations-picture = Bube, Dame, König, Ass und 2 in Herz
help-piles-picture = Ein Stapel: { NAME($cards) }
help-stock-picture = Die Ablage: Pik-6 über Karo-9 über Kreuz-4
help-hint-picture = Ein Tipp: { NAME($card) } auf { NAME($onto) }
help-strip-picture = Neun Karten in drei Gruppen, die letzte jeder Gruppe markiert
help-chances-picture = Sieben von zehn Punkten sind golden
help-review-picture = Eine Linie, die an jeder von drei Marken fällt
