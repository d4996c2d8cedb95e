### Spanish. Model-translated, and not yet checked by a native speaker.
###
### Mazo: stock. Descarte: waste. Fundación: foundation. Columna: pile. Valor base: base rank. Reparto: deal.
### With case: "the", CARD() and NAME() add the card's article.

## Cards

language-name = Español
article =
    { $case ->
        [the]
            { $rank ->
                [J] la{" "}
                [Q] la{" "}
               *[other] el{" "}
            }
       *[none] {""}
    }
card-face =
    { article }{ $rank ->
        [T] 10
       *[other] { $rank }
    }{ $suit ->
        [C] ♣
        [D] ♦
        [H] ♥
       *[S] ♠
    }
card-name = { article }{ rank-name } de { suit-name }
rank-name =
    { $rank ->
        [A] as
        [T] 10
        [J] jota
        [Q] reina
        [K] rey
       *[other] { $rank }
    }
suit-name =
    { $suit ->
        [C] tréboles
        [D] diamantes
        [H] corazones
       *[S] picas
    }
card-count =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
game-count =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }

## The page

app-name = Canfield
app-title = Solitario Canfield
app-description = El solitario Canfield (Demon). Gratis, sin conexión, sin cuentas ni rastreo.
not-loaded = Canfield no se ha cargado. Necesita JavaScript, WebAssembly y, en la primera visita, conexión.
engine-failed = No se pudo cargar el motor del juego. Tus partidas guardadas están intactas. ({ $cause })
unsupported = Este navegador no puede ejecutar Canfield: es muy antiguo o tiene WebAssembly desactivado. Hace falta al menos uno de estos: { $browsers }. Actualízalo o abre la página en otro.
try-again = Reintentar
welcome = ¿No conoces Canfield? Apréndelo en dos minutos.
learn = Aprender jugando
share = Compartir
how-to-play = Cómo se juega
ok = Aceptar
cancel = Cancelar
close = Cerrar
score = Puntos
balance = Saldo
moves = Jugadas
time = Tiempo
toolbar = Partida
menu = Menú
menu-sound = Sonido
menu-help-note = Reglas, controles, consejos
chances = Probabilidades
menu-chances-note = Según las cartas que has visto
menu-verdict = ¿Aún puedo ganar?
menu-verdict-note = Mira las cartas ocultas
menu-review-note = Tus errores, tu suerte y una línea mejor
menu-practice-note = Problemas y tus propios errores
statistics = Datos
new = Nueva
undo = Deshacer
redo = Rehacer
restart = Reiniciar
hint = Pista
review = Análisis
replay = Repetir
settings = Ajustes
full-screen = Pantalla completa
full-screen-off = Salir de pantalla completa
finish-game = Acabar partida
stop = Parar
see-result = Ver el resultado
deal-again = Repartir otra

## Deals and rules

title-daily = Reparto del día
title-daily-of = Reparto del { DATE($date) }
title-easy-daily-of = Reparto fácil del { DATE($date) }
title-date = { DATE($date) }
title-lesson = Primera partida
title-graded =
    Reparto { $grade ->
        [easy] fácil
        [medium] medio
        [hard] difícil
       *[expert] experto
    } { $number }
title-grade =
    { $grade ->
        [easy] Reparto fácil
        [medium] Reparto medio
        [hard] Reparto difícil
       *[expert] Reparto experto
    }
grade =
    { $grade ->
        [easy] Fácil
        [medium] Medio
        [hard] Difícil
        [expert] Experto
       *[all] Todas
    }
title-with-grade = { $title } · { grade }
title-number = Reparto { $number }
title-custom = Reparto propio
title-practice = Práctica
title-puzzle = Problema de { $rating } puntos
title-own-puzzle = De tu partida
rules-name = { $options }
rules-variant =
    { $value ->
        [storehouse] Storehouse
        [superior] Superior
        [rainbow] Rainbow
        [chameleon] Camaleón
       *[canfield] Canfield
    }
variant-note =
    { $value ->
        [storehouse] Los 2 ya están arriba, y se baja por palo.
        [superior] Reserva a la vista, y huecos que no se llenan.
        [rainbow] Se baja con cualquier palo.
        [chameleon] Solo tres columnas, con cualquier palo.
       *[canfield] El clásico: se alternan rojo y negro.
    }
rules-draw = Robo de { $value }
rules-passes =
    { $value ->
        [0] vueltas sin límite
        [1] una vuelta
        [2] dos vueltas
       *[3] tres vueltas
    }
rules-whole-piles = columnas enteras
rules-no-build-on-base = nada sobre una carta base

## The table

table = Mesa
table-label = Mesa. Valor base: { rank-name }.
table-base = Base
table-stock = Mazo { $count }
table-waste = Descarte
table-reserve = Reserva { $count }
table-pass = Vuelta { $number }/{ $limit }
stock-state =
    { $count ->
        [0] Mazo, vacío
       *[other] Mazo, { card-count }
    }
place-stock =
    { $limit ->
        [0] { stock-state }
       *[other] { stock-state }, vuelta { $number } de { $limit }
    }
fanned-cards =
    { $fanned ->
        [1] { NAME($top) }
        [2] { NAME($top) }, sobre { NAME($second, case: "the") }
       *[3] { NAME($top) }, sobre { NAME($second, case: "the") }, sobre { NAME($third, case: "the") }
    }
place-waste =
    { $count ->
        [0] Descarte, vacío
       *[other] Descarte, { card-count }: { fanned-cards }
    }
place-reserve =
    { $count ->
        [0] Reserva, vacía
       *[other] Reserva, { card-count }: { NAME($card) }
    }
place-open-reserve = Reserva, { card-count }, desde arriba: { NAME($cards) }
place-pile =
    { $count ->
        [0] Columna { $number }, vacía
       *[other] Columna { $number }, { card-count }: { NAME($cards) }
    }
place-foundation =
    { $count ->
        [0] Fundación de { suit-name }, vacía, necesita: { rank-name }
        [13] Fundación de { suit-name }, { card-count }, completa
       *[other] Fundación de { suit-name }, { card-count }, necesita: { rank-name }
    }

## Moves, as a screen reader tells them

moved-cards =
    { $riders ->
        [0] { NAME($card) }
        [one] { NAME($card) } y { $riders } carta encima
       *[other] { NAME($card) } y { $riders } cartas encima
    }
move =
    { $move ->
        [turn] un robo del mazo
        [up] { NAME($card) } a su fundación
        [space] { moved-cards } a la columna { $pile }, un hueco
       *[on] { moved-cards } a la columna { $pile }, sobre { NAME($onto, case: "the") }
    }
choices-title = ¿Qué jugada?
say-moved = { move }.
say-sent-up = A las fundaciones: { NAME($cards) }.
say-picked = En la mano: { NAME($card) }.
say-undone = Deshecho: { move }.
say-redone = Rehecho: { move }.
say-several =
    { $way ->
        [undone] Deshecho
       *[redone] Rehecho
    }: { $count } jugadas.
say-turned = { fanned-cards }.
say-stock-empty = El mazo está vacío.
say-waste-back = El descarte vuelve al mazo. { place-stock }.
say-waste-top =
    { $card ->
        [none] Descarte: vacío.
       *[other] Descarte: { NAME($card) }.
    }
say-pile-top =
    { $card ->
        [none] Columna { $number }: vacía.
       *[other] Columna { $number }: { NAME($card) }.
    }
say-reserve = { place-reserve }.
say-base = Valor base: { rank-name }.
say-needs =
    { $count ->
        [0] Las fundaciones no necesitan nada más.
       *[other] Las fundaciones necesitan: { NAME($cards) }.
    }
say-cards-up = { card-count } arriba.
say-dealt = { $title }.
say-back = De nuevo en la mesa: { $title }.
say-restarted = De nuevo al principio de este reparto.
say-no-move = No hay jugada para { NAME($card, case: "the") }.
say-empty-place = No hay jugada desde aquí.
say-finishing = Acabando la partida.
say-finish-stopped = Detenido. La victoria cuenta.
say-finish-undone = Deshecho: Acabar partida.
say-restart-undone = Deshecho: Reiniciar.

## Refusals

the-card = { CARD($card, case: "the") }
the-other = { CARD($other, case: "the") }
the-seat = { CARD($seat, case: "the") }
kept-down = Se queda abajo { the-card }: { the-other } podría ir encima. Toca la carta otra vez para subirla.
refused-no-stock = El mazo y el descarte están vacíos.
refused-no-passes =
    { $count ->
        [one] No quedan vueltas: estas reglas permiten { $count } vuelta al mazo.
       *[other] No quedan vueltas: estas reglas permiten { $count } vueltas al mazo.
    }
next-pass = Robar hasta { CARD($card, case: "the") } empezaría la vuelta { $number } de { $limit }.
next-pass-yes = Empezar esa vuelta
refused-part-of-pile = Con estas reglas solo se mueve una columna entera.
refused-base-card = Con estas reglas no se pone nada sobre una carta base.
refused-reserve = Solo se puede jugar la carta de encima de la reserva.
refused-foundation = La fundación de { suit-name } necesita ahora { the-card }.
refused-covered = No se puede subir { the-card } mientras tenga algo encima.
refused-back-down = Una carta nunca baja de una fundación, salvo con Deshacer.
refused-none-up = Ahora no puede subir ninguna carta.
refused-pile =
    { $count ->
        [1] Sobre { the-card } solo va { CARD($one, case: "the") }.
        [4] Sobre { the-card } solo va el valor { rank-name }, de cualquier palo.
       *[2] Sobre { the-card } solo va { CARD($one, case: "the") } o { the-other }.
    }

## New game

new-title = Nueva partida
new-play = A qué jugar
new-other = Otros
new-game-listed = { $game } · { $note }
new-draw = Cartas por robo
new-draw-3 = Robo de 3
new-draw-1 = Robo de 1
new-draw-note =
    { $draw ->
        [1] Mucho más fácil
        [3] Mucho más difícil
       *[0] Lo habitual
    }
new-kind = Dificultad
new-random = Al azar
new-random-about = Un reparto al azar puede ser imposible. Los de un nivel siempre se pueden ganar.
new-graded-about = Los repartos elegidos por nivel siempre se pueden ganar.
new-daily = Del día
new-calendar = Calendario y días pasados
new-daily-about =
    { $count ->
        [0] Los tres se pueden ganar. Gana uno hoy para empezar una racha.
       *[other] Los tres se pueden ganar, y cualquier victoria cuenta. Tu racha: { $count }.
    }
new-more = Más opciones
new-options-changed = cambios: { $count }
new-number = Número de reparto
new-any-number = O un enlace, o 52 cartas
new-deal = Repartir
new-searching = Buscando un reparto que se pueda ganar…
new-refused = Eso no se puede repartir.
new-too-rare =
    Con estas reglas, los repartos { $wanted ->
        [easy] fáciles
        [medium] medios
        [hard] difíciles
       *[expert] para expertos
    } son demasiado raros. Pulsa Repartir para jugar el más cercano: { $nearest ->
        [easy] uno fácil.
        [medium] uno medio.
        [hard] uno difícil.
       *[expert] uno para expertos.
    }
new-daily-played = Ya jugaste este reparto del día, así que será práctica.
new-none-winnable = No se puede repartir: no se halló ningún reparto que se pueda ganar, pues con estas reglas son raros. Elige Al azar u otras reglas.
new-daily-on-table = El reparto de hoy está en la mesa. Pulsa Repartir para volver a él.
new-deal-on-table = Ese reparto está en la mesa. Pulsa Repartir para reiniciarlo.
new-deal-begun = Ya has empezado ese reparto. Pulsa Repartir para volver a él.
casino = Casino
casino-balance = Tu saldo: { SIGNED($money) }.
casino-best-try = Se paga tu mejor intento con este reparto.
casino-this-game = Esta partida
casino-about = Dinero ficticio: un reparto cuesta { $stake } y cada carta subida paga { $prize }.
casino-passes =
    { $count ->
        [1] Una vuelta
       *[3] Tres vueltas
    }
casino-today =
    { $count ->
        [0] Hoy aún no hay partidas con estas reglas.
       *[other] Hoy, con estas reglas: { SIGNED($money) } en { game-count }.
    }
option-variant = Juego
option-passes = Vueltas al mazo
option-passes-value =
    { $value ->
        [0] Sin límite
       *[other] { $value }
    }
option-whole-piles = Mover solo columnas enteras
option-no-build-on-base = No poner nada sobre una carta base
played-before = Ya has jugado este reparto, así que esta partida es una práctica.

## The daily deals

calendar = Repartos del día
daily-state =
    { $state ->
        [won] Ganado
        [caught-up] Recuperado
        [tried] Intentado
       *[unplayed] Sin jugar
    }
daily-which = Qué reparto del día
menu-calendar-note = Tu calendario y tu racha
calendar-earlier = Mes anterior
calendar-later = Mes siguiente
calendar-day =
    { DATE($date) }, { $state ->
        [tried] intentado
        [won] ganado
        [caught-up] recuperado
        [future] aún por llegar
       *[unplayed] sin jugar
    }
calendar-won = Ganado
calendar-caught-up = Recuperado
calendar-tried = Intentado
daily-streak = Racha diaria
daily-longest-streak = Mejor racha diaria
daily-grade = Nivel de este reparto: { grade }.
daily-play =
    { $how ->
        [resume] Seguir el del { DATE($date) }
        [practice] Repetir el del { DATE($date) }
        [past] Recuperar el del { DATE($date) }
       *[today] Jugar el de hoy
    }

## Sharing

share-what = Qué compartir
share-text = El texto para compartir
share-result = Resultado
share-deal = Reparto
share-position = Posición
share-copy = Copiar
share-copied = Copiado.
share-title = Canfield: { $title } ({ $rules })
share-won =
    { $par ->
        [0] Ganada en { $moves } jugadas
       *[other] Ganada en { $moves } jugadas (par { $par })
    } · { CLOCK($time) } · { $how ->
        [practice] práctica, no cuenta
        [alone] sin ayuda
       *[helped] con ayuda
    }
share-bar = { $bar }

## The first game

lesson =
    { $step ->
        [base] Sube todas las cartas a las cuatro fundaciones. Allí se repartió la J♥, así que en esta partida cada fundación empieza con una jota: ese es el valor base. Toca la J♠.
        [reserve] Esa carta venía de la reserva. La mayoría de las partidas se pierden con cartas aún en ella, así que juégalas cuando puedas. Las columnas bajan alternando rojo y negro: pon el 8♦ sobre el 9♣.
        [climb] Las fundaciones suben por palo. Sube la Q♥ y fíjate en el hueco que deja.
        [refill] La reserva llenó el hueco al instante, como siempre. Ahora sube el K♥.
        [corner] Una fundación no se detiene en el rey. La serie es circular, así que ahora va el A♥.
        [wrap] Las columnas también son circulares: un rey va sobre un as. Pon el K♦ sobre el A♣.
        [stock] El 5♣ de la reserva necesita un 6 rojo. Toca el mazo para buscarlo: saca tres cartas cada vez.
        [waste] De las tres solo se juega la de encima, y el 6♥ está debajo. Pon el 7♠ sobre el 8♦.
        [beneath] Tomar una carta libera la de debajo. Pon el 6♥ sobre el 7♠.
        [seat] Ahora el 5♣ de la reserva tiene sitio. Encontrar ese sitio es casi todo el juego.
        [join] También se puede mover una columna entera. Pon el 9♣ y su escalera sobre el 10♦, y saldrá otra carta de la reserva.
        [onward] Esas son todas las reglas. Ahora vacía la reserva: sube el 2♥.
        [left] Sube { CARD($card, case: "the") }. Cartas que quedan en la reserva: { $count }.
        [done] La reserva está vacía y el resto es rutina. Pulsa Acabar partida o termínala tú.
       *[astray] Esa jugada también vale. Sigue como quieras, o pulsa Deshacer para volver a la lección.
    }
lesson-leave = Salir de la lección
lesson-back = Volver a tu partida
lesson-game-waits = Tu partida anterior espera en el Menú, en Partidas pendientes.

## Leaving a game

leaving-title = ¿Dejar esta partida?
leaving-stay = Seguir jugando
leaving-lost = La partida de la mesa contará como perdida.
leaving-won = La partida de la mesa contará como ganada.
leaving-paid = La partida de la mesa termina con { SIGNED($money) }.
leaving-put-away = La partida de la mesa se recogerá.
leaving-copy = Su copia en Partidas pendientes termina con ella.
leaving-undo = Deshacer, al principio de la nueva partida, la recupera.
undo-brings-back = Deshacer recupera tu partida anterior.
undo-takes-back-restart = Deshacer anula el reinicio.
redo-brings-back = Esta es tu partida anterior. Rehacer vuelve a la más reciente.
leaving-lost-yes = Abandonar la partida
leaving-won-yes = Cerrarla como ganada
leaving-paid-yes = Terminar la partida
leaving-put-away-yes = Recogerla
proposal-link =
    { $what ->
        [position] Este enlace abre una posición: { $title } ({ $rules }).
       *[deal] Este enlace abre: { $title } ({ $rules }).
    }
link-is-practice = Estas jugadas venían en el enlace, así que esta partida es una práctica.
daily-ahead = Este es el reparto del { DATE($date) }, no el de hoy.
daily-too-early = El { DATE($date) } aún no ha llegado, así que este es un reparto normal. Si lo juegas ahora, nunca contará como el de ese día.
proposal-daily = Esto abre el reparto del { DATE($date) } ({ $rules }).
proposal-replay = Esto reinicia, como práctica: { $title } ({ $rules }).
proposal-play-on = Esto vuelve a: { $title } ({ $rules }).
link-refused = Ese enlace no se puede usar.
menu-unfinished = Partidas pendientes
menu-unfinished-note = Apartadas y aún sin contar
unfinished-title = ¿Qué partida?
unfinished-several = Hay varias partidas en curso, y todas se conservan.
unfinished-note = Una partida que no elijas no cuenta como perdida. Queda guardada en el menú, en Partidas pendientes.
unfinished-on-table = En la mesa
unfinished-detail =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }, { $cards ->
        [one] { $cards } carta arriba
       *[other] { $cards } cartas arriba
    } · { $kind ->
        [practice] { $rules } · Práctica
       *[counts] { $rules }
    }

## The end of a game, and the values of figures

win-title = Has ganado
ending-title = Fin de la partida
ending-practice = Esta partida era de práctica y no cuenta.
ending-daily = Jugar el reparto del día
ending-cards-up = Cartas arriba
win-par = Jugadas del solucionador
win-streak = Racha de victorias
badge-first-win = Primera victoria
badge-best-time = Mejor tiempo
badge-fewest-moves = Menos jugadas
badge-longest-streak = Racha más larga: { $count }
value-none = –
value-coming = …
value-share = { $part } de { $whole }
value-rate = { $rate } de { $count }
value-number = { SIGNED($number) }
value-percent = { $number } %
value-tenths = { $whole },{ $tenth }
value-time = { CLOCK($time) }
recent-lost = { $count } de 52 arriba

## Bad input

fault-not-an-object = No es un objeto JSON.
fault-field-missing = Falta el campo «{ $field }».
fault-field = El campo «{ $field }» no puede ser { $text }.
fault-not-a-move = { $text } no es una jugada. Escribe draw, o una jugada como 7H:f o 7H:3.
fault-illegal-move = La jugada { $text } no se puede hacer ahí.
fault-deal-number = Un número de reparto es un entero de 1 a { $last }, no { $text }.
fault-deal-size = Un reparto tiene 52 cartas, no { $count }.
fault-card-repeats = { $card } aparece { $count } veces.
fault-cards-missing =
    { $count ->
        [one] Falta { $cards }.
       *[other] Faltan { $cards }.
    }
fault-many-missing = Faltan { $count } cartas, y otras se repiten.
fault-not-a-card =
    { $after ->
        [none] { $text } no es una carta.
       *[other] { $text }, tras { $after }, no es una carta.
    }
fault-write-ten = Escribe A para un as, y 10 o T para un diez.
fault-write-card = Escribe un valor (A, 2 a 10, J, Q, K) y luego un palo (C, D, H, S).
fault-option-value = La opción { $option } debe ser { $allowed } o { $last }, no { $text }.
fault-unseen = Para jugarlo aquí, un reparto necesita todas sus cartas, sin ??.
fault-face-up = La carta { $number } del reparto está boca arriba, así que no puede ser ??.
fault-bases-unseen = En este juego se apartan las cuatro cartas de valor { rank-name }, así que ninguna puede ser ??. Ponlas en cualquier lugar del reparto.
fault-date = { $text } no es una fecha: escríbela como 2030-12-31.
fault-link-long = Supera los 100 KB.
fault-no-puzzle = No indica ningún problema justo.
fault-link-no-deal = Un enlace necesita solo uno de deal=, cards= y daily=.
fault-link-twice = La opción { $option } aparece dos veces.
fault-link-option = { $text } no es una opción de enlace.
fault-link-switch = La opción { $option } no lleva valor.
fault-link-easy = La opción easy solo vale con daily=.

## Storage

saves-opening = Abriendo tus partidas guardadas…
saves-stuck = El almacenamiento de este navegador no responde. Canfield sigue intentándolo.
saves-skip = Jugar sin lo guardado
saves-opened = Se han abierto tus datos guardados. Esta es la partida que contienen.
saves-went-on = Esta partida siguió en otra pestaña. Así está ahora.
open-elsewhere = Tu partida está abierta en otra ventana.
play-here = Jugar aquí
storage-journalled = El almacenamiento de este navegador está lleno o no responde. Mientras tanto, tus jugadas se guardan en un pequeño almacén auxiliar.
storage-failed = Canfield no puede guardar: el almacenamiento de este navegador está bloqueado o lleno. Puedes seguir jugando.
storage-unopened = Canfield no puede guardar con normalidad ni abrir partidas anteriores: el almacenamiento de este navegador está bloqueado o no responde. Puedes seguir jugando.
storage-newer = Tus partidas guardadas vienen de una versión más reciente de Canfield y quedan intactas. Esta versión no puede guardar; recarga con conexión para actualizar.
set-aside =
    { $record ->
        [settings] Los ajustes guardados no se pudieron leer y se apartaron.
        [practice] El registro de práctica no se pudo leer y se apartó.
        [game] La partida guardada no se pudo leer y se apartó.
       *[other] Otra partida guardada no se pudo leer y se apartó.
    }
result-set-aside = Se apartó el registro dañado de una partida.
keep-warning =
    { $browser ->
        [iphone] Safari puede borrar tus partidas tras una semana sin jugar. Guarda una copia, usa Compartir → Añadir a pantalla de inicio e impórtala allí.
        [mac] Safari puede borrar tus partidas tras una semana sin jugar. Guarda una copia, usa Archivo → Añadir al Dock e impórtala allí.
       *[other] Este navegador puede borrar tus partidas si le falta espacio.
    }
keep-backup = Guardar una copia
keep-install = Instalar

## Releases

update-ready = Hay una nueva versión de Canfield.
update-now = Actualizar
update-later = Más tarde
file-fault =
    { $cause ->
        [altered] En este sitio, { $file } difiere del archivo publicado.
       *[missing] Este sitio no sirve { $file }.
    }
update-failed = No se pudo instalar una nueva versión de Canfield. { file-fault } Esta versión sigue funcionando sin conexión.
offline-failed = Canfield no funcionará sin conexión. { file-fault } Puedes jugar con conexión.

## Hints

turn-count =
    { $turns ->
        [1] una vez
        [2] dos veces
       *[other] { $turns } veces
    }
what =
    { $action ->
        [run-on] { the-card } y su escalera
        [run-space] { the-card } y su escalera
        [reserve-up] { the-card } de la reserva
        [reserve-on] { the-card } de la reserva
        [reserve-space] { the-card } de la reserva
       *[other] { the-card }
    }
whither =
    { $action ->
        [card-up] en su fundación
        [reserve-up] en su fundación
        [stock-up] en su fundación
        [card-space] en el hueco
        [run-space] en el hueco
        [reserve-space] en el hueco
        [stock-space] en el hueco
       *[card-on] sobre { CARD($onto, case: "the") }
    }
hint-order =
    { $action ->
        [turn] Roba del mazo
       *[other]
            { $turns ->
                [0] Pon { what } { whither }
               *[other] Roba { turn-count } y pon { what } { whither }
            }
    }
hint-uncover = { hint-order }, para descubrir la siguiente carta.
hint-empty-reserve = { hint-order }, para vaciar la reserva.
hint-refill = { hint-order }, para que { the-other } de la reserva ocupe el hueco.
hint-seat =
    { $whose ->
        [reserve] { hint-order }, para que { the-other } de la reserva pueda ir sobre { the-seat }.
        [pile] { hint-order }, para que { the-other } pueda ir sobre { the-seat } y despejar una columna.
       *[table] { hint-order }, para que { the-other } pueda ir sobre { the-seat }.
    }
hint-carries =
    { $whose ->
        [reserve] { hint-order }, para que { the-other } de la reserva pueda ir encima.
        [pile] { hint-order }, para que { the-other } pueda ir encima y despejar una columna.
       *[table] { hint-order }, para que { the-other } pueda ir encima.
    }
hint-follows =
    { $whose ->
        [reserve] { hint-order }, para que { the-other } de la reserva pueda subir después.
       *[table] { hint-order }, para que { the-other } pueda subir después.
    }
hint-frees = { hint-order }, para destapar { the-other }.
hint-shift = { hint-order }, para desplazar las cartas siguientes y poner { the-other } al alcance.
hint-reach = { hint-order }, para poner { the-other } al alcance.
hint-keep-in-reach = { hint-order }, para que { the-other } esté al alcance cuando haga falta.
hint-leads-to =
    { $where ->
        [up] { hint-order }, para que más tarde { the-other } pueda subir.
        [space] { hint-order }, para que más tarde { the-other } pueda ir a un hueco.
       *[on] { hint-order }, para que más tarde { the-other } pueda ir sobre { the-seat }.
    }
hint-space-for = { hint-order }, a fin de abrir un hueco para { the-other }.
hint-space = { hint-order }, para abrir un hueco.
hint-points = { hint-order }, para sumar cinco puntos más.
hint-saves-turns = { hint-order }: así el plan exige robar { $count } veces menos.
hint-pays-later = { hint-order }: se gana más a menudo con esa jugada que sin ella.
hint-pays-cards = { hint-order }: así suelen subir más cartas.
hint-toward-win = { hint-order }, camino de una victoria segura.
hint-toward-cards = { hint-order }: el plan aún sube { card-count }.
hint-plain = { hint-order }.
hint-look =
    { $count ->
        [one] Roba del mazo: queda { $count } carta sin ver.
       *[other] Roba del mazo: quedan { $count } cartas sin ver.
    }
cards-expected =
    { $kind ->
        [exactly] { card-count }
       *[about] unas { $whole },{ $tenth } cartas
    }
hint-toward-reserve = Eso ayuda a sacar { the-other } de la reserva.
hint-can-wait = Hasta que sepas más, { the-card } puede esperar.
hint-held-back = Retén { the-card }: { the-other } tiene que ir encima.
hint-keeps-reach = Tomar ahora { the-card } dejaría { the-other } fuera de alcance.
hint-keeps-seat = Deja { the-card } por ahora: { the-other } necesita { the-seat }.
hint-did-better = Eso suele salir mejor que mover ahora { the-card }.
hint-expect = Al final, cuenta con { $cards } arriba.
hint-undecided = Esta posición es demasiado difícil de calcular entera: puede haber una jugada mejor.
mark-turns = { CARD($card) } ↻{ $turns }
hint-show-plan = Ver el plan
hint-play-out = Jugarlo todo
hint-armed = Pulsa otra vez para hacer la jugada
thinking = Pensando…
hint-none = No hay ninguna jugada útil.
hint-none-found = No se halló ninguna jugada útil, pero la posición es demasiado difícil para asegurarlo.
hint-won = La partida está ganada.
solver-failed = No ha funcionado: no se pudo iniciar el solucionador. Recarga e inténtalo de nuevo.
dead-end = Ninguna jugada puede subir otra carta ni sacarla de la reserva.
ending-winnable = Este reparto se puede ganar, y el análisis muestra cómo.
review-unwinnable = Este reparto no se puede ganar.
most-up =
    { $kind ->
        [reached] Subiste todas las cartas que permite este reparto: { $count }.
        [found] Este reparto es demasiado difícil de calcular entero. La mejor línea hallada sube { card-count }.
       *[proved] Con juego perfecto: { card-count } arriba.
    }
finish-lost = «Acabar partida» ha desaparecido porque desde aquí ya no se puede ganar.
finish-undecided = Acabar partida ya no está: la posición es demasiado difícil para hallar una victoria, aunque puede haberla.

## The strip of seen cards

strip-label = Las cartas del mazo que has visto, en orden
strip-card =
    { $state ->
        [away] { NAME($card) }, fuera de alcance
        [playable] { NAME($card) }, { turns-away }, se puede jugar
       *[reached] { NAME($card) }, { turns-away }
    }
turns-away =
    { $turns ->
        [0] en lo alto del descarte
        [one] a { $turns } robo
       *[other] a { $turns } robos
    }
strip-unseen = { $count } sin ver
strip-out-of-reach = Ningún robo deja encima { the-card }.
strip-no-move = Tienes { the-card } { turns-away }, pero no tiene adónde ir.
strip-taking =
    { $count ->
        [0] Tomar { the-card } no pone al alcance ninguna carta que hayas visto.
       *[other] Tomar { the-card } pone al alcance: { CARD($cards) }.
    }
strip-shift =
    { $count ->
        [0] { $gained }
       *[other] { $gained } Quedan fuera de alcance: { CARD($cards) }.
    }
strip-key-playable = Jugable
strip-key-reached = Al alcance
strip-key-away = Fuera de alcance

## Chances

chance =
    { $kind ->
        [exactly] { $percent } %
        [under] menos del { $percent } %
        [over] más del { $percent } %
       *[about] cerca del { $percent } %
    }
figure-unknown = se desconoce
chance-to-win = Probabilidad de ganar: { $chance }
chances-note =
    { $kind ->
        [won] No hay nada oculto, y existe una forma de ganar.
        [lost] No se ve ninguna forma de ganar.
        [unknown] Esta posición es demasiado difícil de calcular: no se sabe si se puede ganar.
       *[estimate] Es la frecuencia con que se gana siguiendo las pistas desde aquí, según las cartas que has visto.
    }
chances-cards = Al final, cuenta con { $cards } arriba. Las jugadas se ordenan por eso.
chances-cards-unknown = La posición es demasiado difícil para calcular cuántas cartas pueden subir.
chances-best = Buena
chances-worse = Peores
chances-alike =
    { $count ->
        [one] Otra jugada es más o menos igual de buena.
       *[other] Otras { $count } jugadas son más o menos igual de buenas.
    }
chances-hinted = { hint-order } (la pista)

## Can I still win?, and Review

verdict-waiting = Buscando una forma de ganar…
verdict =
    { $verdict ->
        [winnable] Sí. Las cartas ocultas muestran una forma de ganar desde aquí.
        [unwinnable] No. Las cartas ocultas no dejan ninguna forma de ganar desde aquí.
       *[unknown] No se pudo saber, ni mirando las cartas ocultas.
    }
verdict-in-view =
    { $verdict ->
        [winnable] Sí. Hay una forma de ganar desde aquí.
        [unwinnable] No. No hay forma de ganar desde aquí.
       *[unknown] No se pudo saber.
    }
review-waiting = Buscando dónde se decidió…
review-close = Cerrar
review-watch = Verla
review-watch-win = Ver una victoria entera
review-try = Probarla
review-return = Volver al análisis
review-report = Resumen
review-moves = Jugadas
review-practise = Practicar este hábito
review-play-on = Probar desde aquí
review-next-moment = Otro momento
step-back = Atrás
step-forward = Adelante
play = Iniciar
pause = Pausa
timeline = Cronología
timeline-move =
    { $number ->
        [0] Al principio
       *[other] Tras la jugada { $number } de { $count }
    }
timeline-chance = { $move } · probabilidad: { $chance }
timeline-lost = { $move } · perdida; parecía { $chance }
walk-close = Cerrar línea
walk-plan = El plan de la pista
walk-win = Una victoria entera
walk-plan-ends = El plan termina aquí.
walk-won = Esa es una forma de ganar.
walk-cards = Eso deja { card-count } arriba.
review-made =
    { $action ->
        [turn] Robaste del mazo.
       *[other]
            { $turns ->
                [0] Pusiste { what } { whither }.
               *[other] Robaste { turn-count } y pusiste { what } { whither }.
            }
    }
review-end = La partida termina aquí, con { card-count } arriba.
report-ended = Subiste { $count } de 52 cartas.
report-won = Ganaste en la jugada { $moves }.
report-par = La victoria corta del solucionador lleva { $par }.
report-winnable = Este reparto se podía ganar.
report-shares = Adónde fue tu probabilidad
share-mistakes = Errores: { $percent } %
share-luck = Mala suerte: { $percent } %
report-moments = Lo que importó
report-others = También merece un vistazo
report-waiting = Revisando las demás jugadas…
report-nothing = No destaca ningún error ni mala suerte.
moment-title =
    { $kind ->
        [unlucky] La jugada { $number } perdió por mala suerte
        [lost] La jugada { $number } perdió la partida
        [overlooked] Jugada { $number }: se pasó por alto
        [luck] Jugada { $number }: mala suerte
        [behind] Jugada { $number }: podían subir más cartas
        [onward] Aún se puede ganar
       *[mistake] Jugada { $number }: un error
    }
moment-fall = { $before } → { $after }
moment-reserve = Boca abajo en la reserva, desde arriba: { CARD($cards) }.
moment-was-lost = Tal como estaban las cartas, ya no se podía ganar.
moment-saved =
    { $when ->
        [tomorrow] Guardado como problema para mañana.
       *[earlier] Guardado como problema.
    }
instead =
    { $action ->
        [turn] robar del mazo
       *[other]
            { $turns ->
                [0] poner { what } { whither }
               *[other] robar { turn-count } y poner { what } { whither }
            }
    }
moment-behind = Tras la jugada { $number }, lo máximo era ya { card-count } arriba.
moment-to-most = Conociendo todas las cartas, un camino a { card-count } empieza por { instead }.
moment-better =
    { $kind ->
        [hindsight] Para hallar esta línea hay que ver las cartas ocultas.
        [lost] Esta línea conserva la victoria.
        [onward] Sigue esta línea.
       *[other] Esta línea es mejor.
    }
line-step = { hint-order }.
point-frees-card = Así, { the-card } sale de la reserva.
point-frees-with = Hace falta { the-other }, en el paso { $number }, para sacar { the-card } de la reserva.
point-frees =
    { $count ->
        [1] { point-frees-card }
       *[other] Así salen { $count } cartas de la reserva.
    }
point-space = Así queda un hueco.
point-too-soon = Tu jugada llegó demasiado pronto: aquí es el paso { $number }.
point-look = Así ves más del mazo antes de decidirte.
point-keeps-win = Desde ahí aún se puede ganar.
moment-luck =
    { $card ->
        [stock] Las cartas que salieron del mazo hicieron menos probable ganar.
       *[other] En la reserva salió { the-card }, y ganar se hizo menos probable.
    }
moment-overlooked = Hubo una buena jugada disponible de la jugada { $first } a la { $last }, y nunca la hiciste.
retry-next = Ahora hay que { instead }.
retry-watching = Nuevo intento. Se te avisará si una jugada pierde, y la pista muestra el camino.
retry-news =
    { $news ->
        [lost] Desde aquí ya no se gana. Deshaz para volver a una línea ganadora.
        [unknown] No se halló victoria desde aquí. Deshaz para volver a una línea ganadora.
        [was-lost] Ya no se puede ganar, pero esta es la línea mejor.
       *[other-way] Las cartas ocultas frustran esa línea, pero otra gana.
    }
explore = Explorar
explore-about = Mueve lo que quieras y mira cómo cambia la probabilidad. Tu partida no cambia.
explore-close = Dejar de explorar
habit =
    { $habit ->
        [aim] Juega hacia la carta de la reserva
        [reach] Mira cómo una jugada desplaza el mazo
        [space] Guarda un hueco
        [look] Recorre primero el mazo
        [last] Toma primero la última carta útil
       *[hold] Retén una carta como apoyo
    }
moment-habit = El hábito para esto: «{ habit }».
cost-reach = Eso deja { the-other } fuera de alcance.
cost-regroups = Eso cambia los grupos de tres del mazo, y { the-other } ya no queda encima.
cost-reach-later = Eso desplaza el mazo, y { the-other } no está al alcance cuando hace falta.
cost-twin = Ahí también cabe { the-card }, y con esa carta { the-other } está al alcance cuando hace falta.
cost-take-twin = Ahí también cabe { the-card }, y es la carta que conviene.
cost-needed-down = Para ganar, { the-card } se queda abajo, como sitio para una carta posterior.
cost-buried = Eso entierra { the-other }, que tiene que subir.
cost-seat = Eso ocupa el sitio que necesita { the-other }.
cost-used-up = Eso quita la carta sobre la que debe ir { the-other }.
cost-space = Eso no deja hueco para { the-other }.
cost-carrier = Eso deja sin sitio en las columnas { the-seat }, donde debe ir { the-other }.
cost-later =
    { $where ->
        [up] Eso impide que { the-other } suba a tiempo.
        [space] Eso impide que { the-other } llegue a tiempo a un hueco.
       *[on] Eso impide que { the-other } vaya a tiempo sobre { the-seat }.
    }
cost-blind = Eso desplaza el resto del mazo antes de que lo veas.
cost-playable = Eso deja fuera de alcance { the-other }, que tiene jugada.
cost-filled = Eso gasta un hueco, que admite cualquier carta.
cost-place = Eso quita el sitio sobre { the-seat }, donde podía ir { the-other }.
cost-hidden-place = Eso quita el sitio sobre { the-seat }, que una carta oculta puede necesitar.
cost-shift = Con eso se pierde el acceso a: { CARD($cards) }.
barrier-card = Tras tu jugada, { the-card } ya no puede salir de la reserva.
barrier-hidden = Tras tu jugada, { the-card }, aún boca abajo, ya no puede salir de la reserva.
barrier-reserve = Tras tu jugada, la reserva ya no se puede vaciar.
barrier-count = Tras tu jugada, el máximo es de { card-count } arriba.
review-blame =
    { $blame ->
        [mistake] Fue un error: las cartas vistas mostraban una jugada mejor.
        [unknown] La búsqueda no llegó al final, así que no se sabe si las cartas vistas mostraban una jugada mejor.
       *[luck] Según las cartas vistas, era casi tan buena como cualquier jugada, así que cuenta como mala suerte.
    }
lost-in-reserve =
    { $above ->
        [0] La primera carta de la reserva, { the-card }, nunca puede salir de ella.
        [one] De la reserva nunca puede salir { the-card }, que tiene { $above } carta encima.
       *[other] De la reserva nunca puede salir { the-card }, que tiene { $above } cartas encima.
    }
lost-after-reserve = La reserva se puede vaciar, pero entonces alguna otra carta nunca sube.
lost-every-line = Todas las líneas terminan antes de que suban todas las cartas.
review-still-winnable = Aún se puede ganar desde aquí.
review-lost-between =
    { $winnable ->
        [0] Se podía ganar al principio, y tras la jugada { $lost } la partida ya estaba perdida. No se pudieron resolver las jugadas intermedias.
       *[other] Se podía ganar tras la jugada { $winnable }, y tras la { $lost } la partida ya estaba perdida. No se pudieron resolver las jugadas intermedias.
    }
review-undecided-after =
    { $winnable ->
        [0] Se podía ganar al principio. No se pudieron resolver las posiciones posteriores.
       *[other] Se podía ganar tras la jugada { $winnable }. No se pudieron resolver las posiciones posteriores.
    }
review-undecided = Sin resolver: la búsqueda no halló ni una victoria ni la prueba de que no existe.
review-lost-by = Tras la jugada { $lost }, la partida ya estaba perdida. No se sabe si el reparto se podía ganar.
review-of-a-win = Una partida ganada no tiene jugada perdedora.

## Practice

puzzle-moves-from-here =
    { $count ->
        [one] Basta una jugada.
       *[other] Bastan { $count } jugadas.
    }
puzzle-moves =
    { $when ->
        [begun] Jugadas necesarias desde el inicio: { $count }.
       *[start] { puzzle-moves-from-here }
    }
puzzle-free = Saca { CARD($card, case: "the") } de la reserva: juega esa carta o vacía una columna. { puzzle-moves }
puzzle-clear = Abre un hueco. { puzzle-moves }
puzzle-keep = Solo una jugada mantiene posible la victoria. Encuéntrala.
puzzle-better = Encuentra la jugada mejor.
puzzle-long-way = Tus jugadas apenas dañan, pero había un camino más corto.
puzzle-on-show = La solución está en las cartas a la vista.
puzzle-turn-hurts = Robar ha cambiado qué cartas están al alcance.
puzzle-turn-back = Deshacer devuelve el mazo a como estaba.
puzzle-put-back = El mazo ha vuelto a como estaba.
puzzle-way-gone = Tras esa jugada no queda un camino corto a la meta.
puzzle-worse = Ahora es menos probable ganar.
puzzle-lost = Ya no se puede ganar.
puzzle-right =
    { $habit ->
        [none] ¡Bien!
       *[other] ¡Bien! { habit }.
    }
puzzle-trap = La trampa era { instead }.
puzzle-rating =
    { $way ->
        [up] Tu puntuación sube a { $rating }.
       *[down] Tu puntuación baja a { $rating }.
    }
puzzle-again = Reintentar
puzzle-next = Siguiente
puzzle-skip = Saltar
puzzle-last = Anterior
puzzle-leave = Salir

## Practice’s first page

practice-rating = Tu puntuación
practice-rating-note = Tu puntuación sube y baja con cada problema, y elige el siguiente. Un problema se puntúa según cuánto lo fallan jugadores simulados.
practice-start = Empezar
practice-last = Último problema
practice-due = Errores de tus partidas que tocan hoy y van primero: { $count }.
practice-later = Errores guardados para otro día: { $count }.
practice-none-saved = Los errores que el análisis halla en tus partidas vuelven aquí como problemas.
practice-habits = O elige un hábito
practice-habits-note = Cada cifra dice cuántas partidas más de cada cien gana un jugador simulado con ese hábito.
practice-solved = Resueltos últimamente: { $solved } de { $count }.
practice-slips = Fallos en tus partidas: { $count }.
practice-untried = Aún sin probar.

## Export and import

backup-note = Tus partidas solo se guardan en este navegador. Una exportación las contiene todas; una importación se suma a lo que hay.
backup = Copia de seguridad
export = Exportar
exporting = Exportando…
exported = Se exportaron { game-count } y tus ajustes a { $file }.
exported-unfinished = El archivo incluye además { game-count } en curso.
exported-part = Se exportaron las partidas de esta visita a { $file }. No se pudieron leer las anteriores del almacenamiento.
import = Importar
importing = Importando…
imported =
    { $count ->
        [one] Se importó { $count } partida nueva.
       *[other] Se importaron { $count } partidas nuevas.
    }
imported-better = El archivo tenía un resultado mejor en { game-count } del historial.
imported-on-table = La partida del archivo está en la mesa.
imported-nothing-newer = La partida de la mesa ya tiene todas las jugadas de la del archivo.
imported-already-ended = La partida en curso del archivo ya terminó aquí.
imported-unfinished = Añadido a Partidas pendientes: { game-count }.
imported-settings =
    { $count ->
        [0] No cambió ningún ajuste.
       *[other] Ajustes tomados del archivo: { $settings }.
    }
import-refused = No se importó nada.
fault-file-large = El archivo supera los 50 MB.
fault-file-unreadable = No se pudo leer el archivo.
fault-not-json = El archivo no es JSON o está incompleto.
fault-not-an-export = El archivo no es una exportación de Canfield.
fault-newer = Viene de una versión más reciente de Canfield.
fault-no-room = No cabe en el almacenamiento de este navegador.
fault-storage = No se puede escribir en el almacenamiento de este navegador.
fault-importer = No se pudo iniciar la importación. Recarga e inténtalo de nuevo.
fault-in-log = La partida { $number } de su historial no se puede usar.
fault-in-record =
    { $record ->
        [settings] Sus ajustes están dañados.
        [practice] Su registro de práctica está dañado.
        [game] Su partida en curso está dañada.
       *[other] Otra de sus partidas está dañada.
    }

## Statistics

statistics-label = Tus resultados
statistics-rules = Reglas
statistics-pending = La partida de la mesa contará cuando la ganes o la dejes.
statistics-habit = El hábito que más te falta es «{ habit }», fallado { $count } veces.
statistics-running = Con ella, tu saldo es { SIGNED($money) }.
statistics-more = Más cifras
reset-open = Borrar los datos…
reset-title = ¿Borrar los datos?
reset-all = Todas las reglas
reset-cost = Esto borra { game-count }, con sus rachas, récords y repartos del día.
reset-note = Las partidas en curso se conservan. El resto solo vuelve si importas una copia.
reset-yes = Borrar
reset-refused = No se ha borrado nada.
resetting = Borrando…
reset-done = Se han borrado las estadísticas.
figure-played = Partidas
figure-won = Ganadas
figure-win-rate = Porcentaje de victorias
figure-wins-alone = Victorias sin ayuda
figure-wins-helped = Victorias con ayuda
figure-wins-straight = Victorias sin deshacer
figure-winnable = Repartos ganables ganados
figure-dailies = Repartos del día ganados
figure-average = Media de cartas arriba
figure-streak = Racha actual
figure-longest-streak = Racha más larga
figure-best-score = Mejor puntuación
figure-best-time = Mejor tiempo
figure-fewest-moves = Menos jugadas
figure-balance = Saldo del casino
progress-title = ¿Estás mejorando?
progress-deals = Repartos
progress-earlier = Antes
progress-recent = Ahora
progress-trend = Cambio
progress-change =
    { $change ->
        [better] Mejor
        [worse] Peor
        [level] Igual
       *[few] Muy pocas
    }
progress-note = Ahora es tu porcentaje de victorias en las últimas 20 partidas, y Antes en las anteriores. Con menos de 40, cada uno toma la mitad. Las partidas sin nivel solo cuentan en el total.
bands-title = Cartas arriba por partida
band =
    { $low ->
        [52] { $high }
       *[other] { $low }–{ $high }
    }
band-spoken = { band } cartas: { $games }
bands-chart = Partidas según las cartas subidas. { $bands }.
balance-title = Evolución del saldo
balance-chart = El saldo tras cada partida
balance-range = De { SIGNED($first) } a { SIGNED($last) }. La línea discontinua es el cero.
recent-title = Partidas recientes
recent-won = Ganada
recent-won-helped = Ganada con ayuda
recent-of-most = { $count } arriba, de un máximo de { $most }
recent-detail = { DATETIME($day, day: "numeric", month: "short") } · { SIGNED($score) } · { CLOCK($time) }

## Settings

setting-language = Idioma
setting-language-name = idioma
setting-language-note = El idioma de todos los botones y mensajes.
setting-language-system = El del navegador
settings-play = Juego
settings-table = Mesa
settings-look = Colores
settings-general = General
setting-new-game-name = opciones de partida nueva
setting-felt = Tapete
setting-felt-name = tapete
setting-felt-note = Noche es negro, con cartas atenuadas para la oscuridad.
setting-felt-green = Verde
setting-felt-blue = Azul
setting-felt-wine = Vino
setting-felt-slate = Pizarra
setting-felt-night = Noche
setting-back = Dorso de las cartas
setting-back-name = dorso de las cartas
setting-back-note = El dibujo de las cartas boca abajo.
setting-back-crimson = Carmesí
setting-back-tide = Marea
setting-back-fern = Helecho
setting-theme = Claro u oscuro
setting-theme-name = mesa clara u oscura
setting-theme-note = Sistema sigue el ajuste de tu dispositivo.
setting-theme-system = Sistema
setting-theme-light = Clara
setting-theme-dark = Oscura
setting-left-handed = Disposición para zurdos
setting-left-handed-name = disposición para zurdos
setting-left-handed-note = Refleja la mesa y la barra.
setting-four-colours = Palos de cuatro colores
setting-four-colours-name = palos de cuatro colores
setting-four-colours-note = Los tréboles son azules y los diamantes naranjas.
setting-careful-taps = Toques prudentes
setting-careful-taps-name = toques prudentes
setting-careful-taps-note = Un toque no sube una carta que otra necesita.
setting-stock-strip = Mostrar el mazo ya visto
setting-stock-strip-name = mostrar el mazo
setting-stock-strip-note = Extiende las cartas ya vistas. Cuenta como ayuda.
setting-sounds = Sonidos y vibración
setting-sounds-name = sonidos
setting-sounds-note = Un sonido suave por jugada y una campanilla al ganar.
setting-hide-figures = Ocultar el reloj y los puntos
setting-hide-figures-name = ocultar el reloj y los puntos
setting-hide-figures-note = Ambos se siguen anotando en las estadísticas.
setting-shortcuts = Atajos con letras
setting-shortcuts-name = atajos con letras
setting-shortcuts-note = Teclas sueltas, como H para Pista y N para Nueva.
setting-auto-up = Subir solas las cartas sin riesgo
setting-auto-up-name = subida de cartas sin riesgo
setting-auto-up-note = Una carta sube en cuanto ninguna otra puede necesitarla.
setting-pick-up = Un toque toma, otro deja
setting-pick-up-name = tomar con un toque
setting-pick-up-note = Con un segundo toque eliges tú adónde va.
setting-speed = Animación
setting-speed-name = animación
setting-speed-note = Lo rápido que vuelan las cartas.
setting-speed-normal = Normal
setting-speed-fast = Rápida
setting-speed-off = Ninguna

## Help

help-table-foundations = Fundaciones
help-table-base =
    { $rank ->
        [T] 10
       *[other] { $rank }
    }
help-table-piles = Columnas
help-table-reserve = Reserva
help-table-stock = Mazo
help-table-picture = La mesa: cuatro fundaciones con su valor base, las columnas y, juntos, la reserva, el descarte y el mazo.
help-lesson-note = La lección enseña Canfield con robo de 3.
help-rules = Reglas: { $game }
help-next = Sigue: { $page }
help-topics = Temas
help-page-hints = Pistas
help-page-rules = Reglas
help-foundations =
    { $rank ->
        [none] Sube las 52 cartas a las cuatro *fundaciones*. La carta repartida allí fija el *valor base*: cada fundación empieza por él y sube por palo, pasando del rey al as.
       *[other] Sube las 52 cartas a las cuatro *fundaciones*. El *valor base* es siempre { rank-name }, y sus cuatro cartas empiezan allí. Cada una sube por palo, pasando del rey al as.
    }
help-foundations-caption = Corazones, cuando el valor base es la jota. Terminan en el 10.
help-piles =
    Las { $count } *columnas* bajan { $building ->
        [in-suit] por palo
        [any-suit] con cualquier palo
       *[alternate] alternando rojo y negro
    }, y también son circulares: un rey va sobre un as.
help-moving =
    { $moving ->
        [whole] Solo una columna entera puede pasar a otra. La última carta de una columna sí puede subir sola.
       *[runs] Mueve la última carta de una columna, una escalera de su extremo o la columna entera.
    }
help-not-on-base = No se puede poner nada sobre una carta del valor base.
help-piles-caption = Una columna que pasa del as al rey.
help-reserve =
    { $lying ->
        [open] La *reserva* empieza con { card-count }, todas boca arriba, pero solo se juega la de encima.
       *[closed] La *reserva* empieza con { card-count }, y la de encima se puede jugar.
    }
help-spaces =
    { $spaces ->
        [stay] Nunca llena un hueco por sí sola: puede ocuparlo todo lo que se pueda mover, o puede quedar vacío.
       *[refill] Cuando una columna se vacía, esa carta la llena al instante. Agotada la reserva, todo lo que se pueda mover puede ocupar un hueco.
    }
help-stock =
    { $draw ->
        [1] Del *mazo* se roba una carta cada vez al *descarte*. Solo se juega la de encima.
       *[3] Del *mazo* se roban tres cartas cada vez al *descarte*. Solo se juega la de encima.
    }
help-passes =
    { $limit ->
        [0] Cuando el mazo se acaba, dale la vuelta al descarte y sigue, tantas veces como quieras.
        [1] Solo recorres el mazo una vez: el descarte nunca vuelve al mazo.
       *[other] Cuando el mazo se acaba, dale la vuelta al descarte. Puedes recorrer el mazo { $limit } veces en total.
    }
help-stock-caption = Al jugar el 6, queda libre el 9.
help-options = Ninguna carta está obligada a subir, y ninguna vuelve a bajar. En Nueva, Más opciones permite limitar las vueltas al mazo, mover solo columnas enteras o prohibir poner cartas sobre una del valor base.
help-games = Juegos
help-games-note = En Nueva, *Otros* lleva a los parientes de Canfield. Cada uno tiene sus estadísticas. Algunos tienen menos de cuatro niveles.
help-deals = Repartos
help-grades = Los repartos de nivel *Fácil*, *Medio*, *Difícil* y *Experto* se pueden ganar todos. Se clasifican según la frecuencia con que los ganan jugadores simulados. El *par*, o jugadas del solucionador, es la longitud de una victoria corta, hallada con todas las cartas a la vista. Un reparto *Al azar* puede no tener solución.
help-daily = Cada día tiene tres *repartos del día*: uno fácil, uno con robo de 3 y uno con robo de 1. Son iguales para todos y se pueden ganar. Gana cualquiera en su día para mantener la racha. Los días pasados se juegan desde el calendario, pero no reparan una racha.
help-scoring = Puntuación
help-score = La baraja cuesta 52, y cada carta en una fundación paga 5. Empiezas con { SIGNED($start) }, tienes beneficio a partir de 11 cartas y, si ganas, acabas con 208. Es dinero de mentira, y deshacer y las pistas son gratis.
help-casino = *Casino*, en Nueva, limita las vueltas al mazo como los casinos antiguos. Tu *saldo* aparece junto a la puntuación e incluye la partida en curso. Tócalo para ver el total de hoy. Un límite puesto en Más opciones también da una partida de casino, con su propio saldo.
help-result = Una partida cuenta desde su primera jugada. Su resultado es el punto más avanzado que alcanzó, y queda fijado cuando la ganas o la dejas por otra. Si la dejas por error, Deshacer al principio de la siguiente la recupera, y aún puedes ganarla. Repetir un reparto más antiguo es práctica. Deshacer también anula Reiniciar.
help-controls = Controles
help-drag-key = Arrastrar
help-drag = Mueve una carta o escalera. Se iluminan los sitios adonde puede ir.
help-tap-key = Tocar
help-tap = Lleva una carta a su fundación; si no, a una columna; si no, a un hueco. Tócala otra vez para la siguiente columna. Toca la parte plegada de una columna larga para abrirla.
help-hold-key = Mantener
help-hold = En el mazo, sigue robando hasta acabar la vuelta. En las fundaciones, sube todo lo que puede subir; también con clic derecho o `A`.
help-space-key = `Espacio`
help-space = Robar del mazo.
help-tab-key = `Tab`, flechas
help-tab = Ir de un sitio a otro.
help-enter-key = `Intro`
help-enter = Jugar desde ese sitio. Si hay varias jugadas, eliges una.
help-places-key = `W` `R` `1`–`{ $count }`
help-places = Jugar desde el descarte, la reserva o una columna.
help-base-key = `B`
help-base = Decir el valor base y lo que necesita cada fundación.
help-buttons-key = `H` `C` `F` `N`
help-buttons = Pista, Probabilidades, Acabar partida y nueva partida.
help-review-keys-key = `←` `→` `M`
help-review-keys = En el análisis: atrás, adelante y momento siguiente. `Espacio` inicia o pausa, y `Esc` lo cierra.
help-undo-key = `Ctrl` `Z`
help-undo = Deshacer (`⌘` en Mac). Añade `Mayús`, o pulsa `Ctrl` `Y`, para rehacer.
help-hint = *Pista* planea varias jugadas usando solo las cartas que has visto. Toca la carta señalada, o pulsa Pista otra vez, para hacer la jugada. *Ver el plan* recorre el resto, y *Jugarlo todo* aparece cuando el plan gana con seguridad.
help-hint-caption = Un marco señala la carta, y uno discontinuo su destino. Una etiqueta en el mazo cuenta los robos hasta ella.
help-strip = *Mostrar el mazo ya visto*, en Ajustes, extiende esas cartas tal como saldrán. Toca una al alcance para robar hasta ella.
help-strip-shift = Señala o mantén una dorada para ver qué cartas quedarían al alcance si la tomas.
help-strip-caption = Las cartas que sobresalen están al alcance. Las doradas además se pueden jugar.
help-chances = *Probabilidades*, en el menú, estima cuántas veces se gana desde aquí jugando bien. Nombra una buena jugada, dice por qué otras son peores y sigue abierto mientras juegas. No ve ninguna carta oculta.
help-chances-caption = Cerca del 70 %: de diez partidas como esta, se ganan siete.
help-review = El *análisis* empieza con un informe: si la partida se podía ganar, cuánta probabilidad se fue en errores y en mala suerte, y los momentos que importaron. Cada uno muestra lo que costó tu jugada y una línea mejor, para verla o probarla. Mueve una carta para *explorar*. La curva se basa en las cartas vistas, así que puede seguir alta aunque una carta oculta haya decidido la partida.
help-mark-mistake = Un error del que avisaban las cartas vistas
help-mark-luck = Mala suerte en las cartas que salieron
help-mark-lost = La jugada tras la cual ya no se podía ganar
help-mark-behind = En un reparto que no se puede ganar, dónde se escapó el máximo de cartas
help-careful = Con *Toques prudentes*, en Ajustes, un toque deja una carta en las columnas mientras otra que has visto la necesite allí. Tócala otra vez, o arrástrala, para subirla de todos modos.
help-careful-caption = El 4 podría subir, pero entonces el 3 no tendría sitio.
help-auto-up = *Subir solas las cartas sin riesgo*, en Ajustes, solo sube una carta cuando ya nada podría ir encima, así que nunca cuesta una victoria.
help-auto-up-base = Las del valor base suelen esperarte, porque la última carta de un palo puede ir sobre ellas.
help-pick-up = Con *Un toque toma, otro deja*, en Ajustes, ningún toque elige por ti, ni siquiera en la carta de una pista: el primero levanta la carta y el segundo dice adónde va.
help-finish = *Acabar partida* aparece cuando solo quedan jugadas de rutina.
help-finish-early = A menudo llega antes, en cuanto no hay nada oculto y la victoria es segura.
help-finish-stays = Sigue ahí mientras se pueda ganar. Una partida que dejes mientras se ofrece cuenta como ganada.
help-finish-caption = Ocupa el sitio de la reserva.
help-advice = *¿Aún puedo ganar?* y Análisis miran las cartas ocultas. Una victoria tras usarlos, o con Pista, Probabilidades o el mazo a la vista, cuenta como victoria con ayuda. Deshacer, Toques prudentes y Acabar partida no son ayuda.
help-practice = *Práctica*, en el menú, plantea problemas cortos que se resuelven con las cartas a la vista. Elige un hábito, o deja que elija tu puntuación. Casi todos los errores que halla el análisis vuelven como problemas al día siguiente. Tu partida espera mientras tanto.
help-tips = Consejos
help-habits = En Canfield con robo de 3, un jugador simulado gana el 7,0 % de los repartos sin estos hábitos, y el 31,1 % con los seis. Cada cifra son los puntos que pierde sin ese hábito.
help-tip-reserve = Cada carta de la reserva solo queda libre cuando sale la de encima, así que busca primero jugadas que usen la reserva.
help-tip-last-pass = Busca jugadas antes de cada robo. En la última vuelta, una carta tapada solo vuelve a quedar libre si juegas todas las que tiene encima.
help-habits-elsewhere = Seis hábitos se midieron con las reglas estándar. Para leerlos, elige «Robo de 3» en la lista de arriba.
help-habit-gain = +{ $whole },{ $tenth }
help-habit =
    { $habit ->
        [aim] Busca hasta tres jugadas por delante cómo liberarla, y hazlas primero. Para un 7 en la reserva, pon el 8 sobre el 9.
        [reach] Tomar una carta desplaza todas las siguientes. Prefiere la jugada que deja más por jugar.
        [space] Agotada la reserva, un hueco acepta cualquier carta. Llénalo solo si pronto puedes abrir otro.
        [look] Recórrelo antes de hacer la primera jugada que veas. Una carta posterior puede necesitar más ese sitio.
        [last] De dos cartas útiles, toma la más tardía. La otra volverá a salir en la vuelta siguiente.
       *[hold] El 5 podría subir, pero el 4 lo necesita. Súbelo más tarde.
    }
help-tip-undo = Si pierdes por poco, deshaz y prueba otro camino. Pocas cosas enseñan tanto.
help-odds = Posibilidades
help-odds-players = Canfield es más difícil que Klondike, y algunos repartos no se pueden ganar. En robo de 3, ganar una de cada diez es respetable, y los buenos jugadores dicen ganar una de cada tres. El robo de 1 es mucho más amable.
help-odds-solver = Con todas las cartas a la vista, nuestro solucionador demostró que se puede ganar este porcentaje de repartos, de al menos 10 000 en cada caso:
help-odds-rules = Reglas
help-odds-winnable = Ganables
help-odds-rate = { $whole },{ $tenth } %
help-odds-draw-1 = Robo de 1
help-odds-draw-3 = Robo de 3
help-odds-no-base = Robo de 3, nada sobre una carta base
help-odds-three-passes = Robo de 3, tres vueltas
help-odds-two-passes = Robo de 3, dos vueltas
help-odds-hint = La pista no ve ninguna carta oculta. Seguida a ciegas en Canfield, ganó el 79,5 % de los repartos en robo de 3, y el 97,9 % en robo de 1.
help-odds-wager = En el casino, quien juega sin pensar pierde unos 11 por partida en robo de 1, y 19 en robo de 3. Siguiendo la pista aún se pierden unos 5 en robo de 1, pero en robo de 3 se ganan unos 2.
help-odds-why = Entonces, ¿por qué la gente gana como mucho una de cada tres? La pista recuerda todo el mazo y calcula qué carta tomar para que otra quede al alcance. Además deja pasar la mayoría de las jugadas posibles hasta que ayudan a la reserva. La gente juega lo que ve, y cada jugada así ocupa un sitio o desplaza el mazo. Las dos cosas se aprenden: muestra el mazo y analiza tus derrotas.
help-history = Historia
help-history-canfield = El juego debe su nombre a Richard A. Canfield (1855–1914), que tuvo casinos en Manhattan y, desde 1894, en Saratoga Springs. Se cuenta, quizá solo como leyenda, que vendía una baraja por 52 (o 50) dólares y pagaba 5 por cada carta subida, con ventaja para la casa.
help-history-demon = Es más antiguo que su nombre. Mary Whitmore Jones lo publicó en 1891 como Demon Patience, y en Gran Bretaña aún se llama Demon. Algunos libros dicen Canfield cuando hablan de Klondike.
help-about = Acerca de
help-about-app = Gratis, sin cuenta, publicidad ni rastreo. Funciona sin conexión, y con Instalar o Añadir a pantalla de inicio del navegador se convierte en una aplicación. Las figuras son de Adrian Kennard.
help-licences = Licencias
help-foundations-picture = Jota, reina, rey, as y 2 de corazones
help-piles-picture = Una columna: { NAME($cards) }
help-stock-picture = El descarte: 6 de picas sobre 9 de diamantes sobre 4 de tréboles
help-hint-picture = Una pista: { NAME($card) } sobre { NAME($onto) }
help-strip-picture = Nueve cartas en tres grupos, con la última de cada uno marcada
help-chances-picture = Siete puntos de diez son dorados
help-review-picture = Una línea que cae en cada una de tres marcas
