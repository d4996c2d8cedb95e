### French. Model-translated, and not yet checked by a native speaker.
###
### Pioche: stock. Défausse: waste. Fondation: foundation. Colonne: pile. Rang de base: base rank. Donne: deal.
### With case: "the", CARD() and NAME() add the card's article.

## Cards

language-name = Français
article =
    { $case ->
        [the]
            { $rank ->
                [A] l’
                [Q] la{" "}
               *[other] le{" "}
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
        [J] valet
        [Q] dame
        [K] roi
       *[other] { $rank }
    }
suit-name =
    { $suit ->
        [C] trèfle
        [D] carreau
        [H] cœur
       *[S] pique
    }
card-count =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
game-count =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }

## The page

app-name = Canfield
app-title = Réussite Canfield
app-description = La réussite Canfield (Demon). Gratuite, hors ligne, sans compte ni pistage.
not-loaded = Canfield ne s’est pas chargé. Il lui faut JavaScript, WebAssembly et, à la première visite, une connexion.
engine-failed = Le moteur du jeu n’a pas pu se charger. Vos sauvegardes sont intactes. ({ $cause })
unsupported = Ce navigateur ne peut pas lancer Canfield : il est trop ancien, ou WebAssembly est désactivé. Il faut { $browsers } (ou une version plus récente). Mettez ce navigateur à jour, ou ouvrez la page dans un autre.
try-again = Réessayer
welcome = Vous découvrez Canfield ? Apprenez en deux minutes.
learn = Apprendre en jouant
share = Partager
how-to-play = Comment jouer
ok = OK
cancel = Annuler
close = Fermer
score = Score
balance = Solde
moves = Coups
time = Temps
toolbar = Partie
menu = Menu
menu-sound = Son
menu-help-note = Règles, commandes, conseils
chances = Chances
menu-chances-note = D’après les cartes déjà vues
menu-verdict = Puis-je encore gagner ?
menu-verdict-note = En regardant les cartes cachées
menu-review-note = Vos erreurs, votre malchance, une meilleure suite
menu-practice-note = Des problèmes, et vos erreurs
statistics = Bilan
new = Nouvelle
undo = Annuler
redo = Refaire
restart = Recommencer
hint = Indice
review = Analyse
replay = Rejouer
settings = Réglages
full-screen = Plein écran
full-screen-off = Quitter le plein écran
finish-game = Finir la partie
stop = Arrêter
see-result = Voir le résultat
deal-again = Redistribuer

## Deals and rules

title-daily = Donne du jour
title-daily-of = Donne du { DATE($date) }
title-easy-daily-of = Donne facile du { DATE($date) }
title-date = { DATE($date) }
title-lesson = Première partie
title-graded = { grade } : donne { $number }
title-grade =
    { $grade ->
        [easy] Donne facile
        [medium] Donne moyenne
        [hard] Donne difficile
       *[expert] Donne experte
    }
grade =
    { $grade ->
        [easy] Facile
        [medium] Moyen
        [hard] Difficile
        [expert] Expert
       *[all] Toutes
    }
title-with-grade = { $title } · { grade }
title-number = Donne { $number }
title-custom = Donne libre
title-practice = Entraînement
title-puzzle = Problème, coté { $rating }
title-own-puzzle = Tiré de votre partie
rules-name = { $options }
rules-variant =
    { $value ->
        [storehouse] Storehouse
        [superior] Superior
        [rainbow] Rainbow
        [chameleon] Caméléon
       *[canfield] Canfield
    }
variant-note =
    { $value ->
        [storehouse] Les 2 sont montés, on descend par famille.
        [superior] Réserve visible, et les cases restent vides.
        [rainbow] On descend sans égard à la famille.
        [chameleon] Trois colonnes, sans égard à la famille.
       *[canfield] Le classique : on alterne rouge et noir.
    }
rules-draw = Tirage { $value }
rules-passes =
    { $value ->
        [0] passages illimités
        [1] un passage
        [2] deux passages
       *[3] trois passages
    }
rules-whole-piles = colonnes entières
rules-no-build-on-base = rien sur une carte de base

## The table

table = Table
table-label = Table. Rang de base : { rank-name }.
table-base = Base
table-stock = Pioche { $count }
table-waste = Défausse
table-reserve = Réserve { $count }
table-pass = Tour { $number }/{ $limit }
stock-state =
    { $count ->
        [0] Pioche, vide
       *[other] Pioche, { card-count }
    }
place-stock =
    { $limit ->
        [0] { stock-state }
       *[other] { stock-state }, passage { $number } sur { $limit }
    }
fanned-cards =
    { $fanned ->
        [1] { NAME($top) }
        [2] { NAME($top) }, sur { NAME($second, case: "the") }
       *[3] { NAME($top) }, sur { NAME($second, case: "the") }, sur { NAME($third, case: "the") }
    }
place-waste =
    { $count ->
        [0] Défausse, vide
       *[other] Défausse, { card-count } : { fanned-cards }
    }
place-reserve =
    { $count ->
        [0] Réserve, vide
       *[other] Réserve, { card-count } : { NAME($card) }
    }
place-open-reserve = Réserve, { card-count }, depuis le dessus : { NAME($cards) }
place-pile =
    { $count ->
        [0] Colonne { $number }, vide
       *[other] Colonne { $number }, { card-count } : { NAME($cards) }
    }
place-foundation =
    { $count ->
        [0] Fondation de { suit-name }, vide, attend : { rank-name }
        [13] Fondation de { suit-name }, { card-count }, complète
       *[other] Fondation de { suit-name }, { card-count }, attend : { rank-name }
    }

## Moves, as a screen reader tells them

moved-cards =
    { $riders ->
        [0] { NAME($card) }
        [one] { NAME($card) } et { $riders } carte dessus
       *[other] { NAME($card) } et { $riders } cartes dessus
    }
move =
    { $move ->
        [turn] un tirage
        [up] { NAME($card) } sur sa fondation
        [space] { moved-cards } en colonne { $pile }, une case vide
       *[on] { moved-cards } en colonne { $pile }, sur { NAME($onto, case: "the") }
    }
choices-title = Quel coup ?
say-moved = { move }.
say-sent-up = Aux fondations : { NAME($cards) }.
say-picked = En main : { NAME($card) }.
say-undone = Annulé : { move }.
say-redone = Refait : { move }.
say-several =
    { $way ->
        [undone] Annulé
       *[redone] Refait
    } : { $count } coups.
say-turned = { fanned-cards }.
say-stock-empty = La pioche est vide.
say-waste-back = Défausse retournée. { place-stock }.
say-waste-top =
    { $card ->
        [none] Défausse : vide.
       *[other] Défausse : { NAME($card) }.
    }
say-pile-top =
    { $card ->
        [none] Colonne { $number } : vide.
       *[other] Colonne { $number } : { NAME($card) }.
    }
say-reserve = { place-reserve }.
say-base = Rang de base : { rank-name }.
say-needs =
    { $count ->
        [0] Les fondations n’attendent plus rien.
       *[other] Les fondations attendent : { NAME($cards) }.
    }
say-cards-up = { card-count } en haut.
say-dealt = { $title }.
say-back = De retour sur la table : { $title }.
say-restarted = Retour au début de cette donne.
say-no-move = Aucun coup pour { NAME($card, case: "the") }.
say-empty-place = Aucun coup d’ici.
say-finishing = La partie se termine.
say-finish-stopped = Arrêté. La victoire est comptée.
say-finish-undone = Annulé : Finir la partie.
say-restart-undone = Annulé : Recommencer.

## Refusals

the-card = { CARD($card, case: "the") }
the-other = { CARD($other, case: "the") }
the-seat = { CARD($seat, case: "the") }
kept-down = On garde { the-card } en bas : { the-other } pourrait s’y poser. Touchez encore la carte pour la monter.
refused-no-stock = La pioche et la défausse sont vides.
refused-no-passes =
    { $count ->
        [one] Il ne reste aucun passage : ces règles permettent { $count } passage dans la pioche.
       *[other] Il ne reste aucun passage : ces règles permettent { $count } passages dans la pioche.
    }
next-pass = Piocher jusqu’à la carte { CARD($card) } entamerait le passage { $number } sur { $limit }.
next-pass-yes = Entamer ce passage
refused-part-of-pile = Avec ces règles, seule une colonne entière se déplace.
refused-base-card = Avec ces règles, on ne pose rien sur une carte de base.
refused-reserve = Seule la carte du dessus de la réserve est jouable.
refused-foundation = La fondation de { suit-name } attend { the-card }.
refused-covered = Impossible de monter { the-card } tant qu’une carte est dessus.
refused-back-down = Une carte ne redescend jamais d’une fondation, sauf avec Annuler.
refused-none-up = Aucune carte ne peut monter pour l’instant.
refused-pile =
    { $count ->
        [1] Sur { the-card }, on ne pose que { CARD($one, case: "the") }.
        [4] Sur { the-card }, on ne pose que le rang { rank-name }, de toute famille.
       *[2] Sur { the-card }, on ne pose que { CARD($one, case: "the") } ou { the-other }.
    }

## New game

new-title = Nouvelle partie
new-play = Que jouer
new-other = Autres
new-game-listed = { $game } · { $note }
new-draw = Cartes par tirage
new-draw-3 = Tirage 3
new-draw-1 = Tirage 1
new-draw-note =
    { $draw ->
        [1] Bien plus facile
        [3] Bien plus dur
       *[0] L’habituel
    }
new-kind = Difficulté
new-random = Au hasard
new-random-about = Une donne au hasard peut être impossible. Choisie par niveau, elle est toujours gagnable.
new-graded-about = Une donne choisie par niveau est toujours gagnable.
new-daily = Du jour
new-calendar = Calendrier et jours passés
new-daily-about =
    { $count ->
        [0] Les trois sont gagnables. Gagnez-en une aujourd’hui pour lancer une série.
       *[other] Les trois sont gagnables, et toute victoire compte. Votre série : { $count }.
    }
new-more = Plus d’options
new-options-changed = modifiées : { $count }
new-number = Numéro de donne
new-any-number = Ou un lien, ou 52 cartes
new-deal = Distribuer
new-searching = Recherche d’une donne gagnable…
new-refused = Impossible de distribuer cela.
new-too-rare =
    Avec ces règles, les donnes { $wanted ->
        [easy] faciles
        [medium] moyennes
        [hard] difficiles
       *[expert] pour experts
    } sont trop rares. Appuyez sur « Distribuer » pour la plus proche, { $nearest ->
        [easy] une facile.
        [medium] une moyenne.
        [hard] une difficile.
       *[expert] une pour experts.
    }
new-daily-played = Vous avez déjà joué cette donne du jour : ce sera un entraînement.
new-none-winnable = Impossible de distribuer : aucune donne gagnable n’a été trouvée, car ces règles les rendent rares. Choisissez Au hasard, ou d’autres règles.
new-daily-on-table = La donne du jour est sur la table. « Distribuer » y ramène.
new-deal-on-table = Cette donne est sur la table. « Distribuer » la recommence.
new-deal-begun = Vous avez commencé cette donne. « Distribuer » y ramène.
casino = Casino
casino-balance = Votre solde : { SIGNED($money) }.
casino-best-try = C’est votre meilleur essai sur cette donne qui est payé.
casino-this-game = Cette partie
casino-about = Argent fictif : une donne coûte { $stake }, chaque carte montée rapporte { $prize }.
casino-passes =
    { $count ->
        [1] Un passage
       *[3] Trois passages
    }
casino-today =
    { $count ->
        [0] Pas encore de partie aujourd’hui avec ces règles.
       *[other] Aujourd’hui, avec ces règles : { SIGNED($money) } en { game-count }.
    }
option-variant = Jeu
option-passes = Passages dans la pioche
option-passes-value =
    { $value ->
        [0] Illimités
       *[other] { $value }
    }
option-whole-piles = Colonnes entières seulement
option-no-build-on-base = Ne rien poser sur une carte de base
played-before = Vous avez déjà joué cette donne : cette partie est un entraînement.

## The daily deals

calendar = Donnes du jour
daily-state =
    { $state ->
        [won] Gagnée
        [caught-up] Rattrapée
        [tried] Tentée
       *[unplayed] Non jouée
    }
daily-which = Quelle donne du jour
menu-calendar-note = Votre calendrier et votre série
calendar-earlier = Mois précédent
calendar-later = Mois suivant
calendar-day =
    { DATE($date) }, { $state ->
        [tried] tentée
        [won] gagnée
        [caught-up] rattrapée
        [future] à venir
       *[unplayed] non jouée
    }
calendar-won = Gagnée
calendar-caught-up = Rattrapée
calendar-tried = Tentée
daily-streak = Série quotidienne
daily-longest-streak = Meilleure série quotidienne
daily-grade = Niveau de cette donne : { grade }.
daily-play =
    { $how ->
        [resume] Reprendre le { DATE($date) }
        [practice] Rejouer le { DATE($date) }
        [past] Rattraper le { DATE($date) }
       *[today] Jouer la donne du jour
    }

## Sharing

share-what = Que partager ?
share-text = Le texte à partager
share-result = Résultat
share-deal = Donne
share-position = Position
share-copy = Copier
share-copied = Copié.
share-title = Canfield : { $title } ({ $rules })
share-won =
    { $par ->
        [0] Gagnée en { $moves } coups
       *[other] Gagnée en { $moves } coups (par : { $par })
    } · { CLOCK($time) } · { $how ->
        [practice] entraînement, ne compte pas
        [alone] sans aide
       *[helped] avec aide
    }
share-bar = { $bar }

## The first game

lesson =
    { $step ->
        [base] Montez toutes les cartes sur les quatre fondations. Le J♥ y a été distribué : dans cette partie, chacune commence donc par un valet. C’est le rang de base. Touchez le J♠.
        [reserve] Il venait de la réserve. La plupart des parties se perdent sans qu’on ait pu la vider : jouez ses cartes dès que possible. Les colonnes descendent en alternant rouge et noir : posez le 8♦ sur le 9♣.
        [climb] Les fondations se construisent en montant, par famille : cœur sur cœur. Montez la Q♥ et regardez la case qu’elle laisse.
        [refill] La réserve a aussitôt rempli la case, comme toujours. Montez maintenant le K♥.
        [corner] Une fondation ne s’arrête pas au roi. Elle continue en boucle : l’A♥ vient ensuite.
        [wrap] Les colonnes aussi continuent en boucle : un roi va sur un as. Posez le K♦ sur l’A♣.
        [stock] Le 5♣ de la réserve attend un 6 rouge. Touchez la pioche pour en chercher un : les cartes se retournent trois par trois.
        [waste] Des trois, seule celle du dessus est jouable, et le 6♥ est dessous. Posez le 7♠ sur le 8♦.
        [beneath] Prendre une carte libère celle du dessous. Posez le 6♥ sur le 7♠.
        [seat] Le 5♣ de la réserve a maintenant une place. Trouver cette place, c’est l’essentiel du jeu.
        [join] Une colonne entière peut aussi bouger. Posez le 9♣ et sa suite sur le 10♦ : une carte de plus quitte la réserve.
        [onward] Voilà toutes les règles. Videz maintenant la réserve : montez le 2♥.
        [left] Montez { CARD($card, case: "the") }. Cartes restant dans la réserve : { $count }.
        [done] La réserve est vide, et le reste est de la routine. Appuyez sur « Finir la partie », ou terminez vous-même.
       *[astray] Ce coup est permis aussi. Continuez à votre guise, ou appuyez sur « Annuler » pour revenir à la leçon.
    }
lesson-leave = Quitter la leçon
lesson-back = Revenir à votre partie
lesson-game-waits = Votre partie précédente attend dans le menu, sous « Parties en cours ».

## Leaving a game

leaving-title = Quitter cette partie ?
leaving-stay = Continuer
leaving-lost = La partie sur la table comptera comme perdue.
leaving-won = La partie sur la table comptera comme gagnée.
leaving-paid = La partie sur la table se termine à { SIGNED($money) }.
leaving-put-away = La partie sur la table sera rangée.
leaving-copy = Sa copie dans « Parties en cours » se termine avec elle.
leaving-undo = « Annuler », au début de la nouvelle partie, la récupère.
undo-brings-back = « Annuler » récupère votre partie précédente.
undo-takes-back-restart = « Annuler » revient sur « Recommencer ».
redo-brings-back = Voici votre partie précédente. « Refaire » ramène à la plus récente.
leaving-lost-yes = Abandonner la partie
leaving-won-yes = Terminer sur une victoire
leaving-paid-yes = Terminer la partie
leaving-put-away-yes = La ranger
proposal-link =
    { $what ->
        [position] Ce lien ouvre une position : { $title } ({ $rules }).
       *[deal] Ce lien ouvre : { $title } ({ $rules }).
    }
link-is-practice = Ces coups viennent du lien : cette partie est un entraînement.
daily-ahead = C’est la donne du { DATE($date) }, et non celle d’aujourd’hui.
daily-too-early = Le { DATE($date) } est encore à venir : c’est donc une donne ordinaire. Jouée maintenant, elle ne comptera jamais comme donne du jour.
proposal-daily = Cela ouvre la donne du { DATE($date) } ({ $rules }).
proposal-replay = Vous allez recommencer, pour l’entraînement : { $title } ({ $rules }).
proposal-play-on = Vous allez reprendre : { $title } ({ $rules }).
link-refused = Ce lien est inutilisable.
menu-unfinished = Parties en cours
menu-unfinished-note = Mises de côté, pas encore comptées
unfinished-title = Quelle partie ?
unfinished-several = Plusieurs parties sont en cours, et chacune est conservée.
unfinished-note = Une partie que vous ne choisissez pas n’est pas comptée comme perdue. Elle attend dans le menu, sous « Parties en cours ».
unfinished-on-table = Sur la table
unfinished-detail =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }, { $cards ->
        [one] { $cards } carte en haut
       *[other] { $cards } cartes en haut
    } · { $kind ->
        [practice] { $rules } · Entraînement
       *[counts] { $rules }
    }

## The end of a game, and the values of figures

win-title = Gagné !
ending-title = Partie terminée
ending-practice = Cette partie d’entraînement ne compte pas.
ending-daily = Jouer la donne du jour
ending-cards-up = Cartes montées
win-par = Coups du solveur
win-streak = Victoires de suite
badge-first-win = Première victoire
badge-best-time = Meilleur temps
badge-fewest-moves = Minimum de coups
badge-longest-streak = Plus longue série : { $count }
value-none = –
value-coming = …
value-share = { $part } sur { $whole }
value-rate = { $rate } sur { $count }
value-number = { SIGNED($number) }
value-percent = { $number } %
value-tenths = { $whole },{ $tenth }
value-time = { CLOCK($time) }
recent-lost = { $count } sur 52 en haut

## Bad input

fault-not-an-object = Ce n’est pas un objet JSON.
fault-field-missing = Le champ « { $field } » manque.
fault-field = Le champ « { $field } » ne peut pas valoir { $text }.
fault-not-a-move = { $text } n’est pas un coup. Écrivez draw, ou un coup comme 7H:f ou 7H:3.
fault-illegal-move = Le coup { $text } est impossible à cet endroit.
fault-deal-number = Un numéro de donne est un entier de 1 à { $last }, pas { $text }.
fault-deal-size = Une donne a 52 cartes, pas { $count }.
fault-card-repeats = { $card } figure { $count } fois.
fault-cards-missing =
    { $count ->
        [one] { $cards } manque.
       *[other] { $cards } manquent.
    }
fault-many-missing = Il manque { $count } cartes, et d’autres se répètent.
fault-not-a-card =
    { $after ->
        [none] { $text } n’est pas une carte.
       *[other] { $text }, après { $after }, n’est pas une carte.
    }
fault-write-ten = Écrivez A pour un as, et 10 ou T pour un dix.
fault-write-card = Écrivez un rang (A, 2 à 10, J, Q, K), puis une famille (C, D, H, S).
fault-option-value = L’option { $option } doit valoir { $allowed } ou { $last }, pas { $text }.
fault-unseen = Pour être jouée ici, une donne doit avoir toutes ses cartes, sans ??.
fault-face-up = La carte { $number } de la donne est visible et ne peut donc pas être ??.
fault-bases-unseen = Dans ce jeu, les quatre cartes de rang { rank-name } sont retirées de la donne : aucune ne peut être ??. Placez-les n’importe où.
fault-date = { $text } n’est pas une date : écrivez-la comme 2030-12-31.
fault-link-long = Il dépasse 100 Ko.
fault-no-puzzle = Il ne désigne aucun problème équitable.
fault-link-no-deal = Un lien doit contenir un seul de deal=, cards= et daily=.
fault-link-twice = L’option { $option } est donnée deux fois.
fault-link-option = { $text } n’est pas une option de lien.
fault-link-switch = L’option { $option } ne prend pas de valeur.
fault-link-easy = L’option easy ne va qu’avec daily=.

## Storage

saves-opening = Ouverture de vos sauvegardes…
saves-stuck = Le stockage de ce navigateur ne répond pas. Canfield continue d’essayer.
saves-skip = Jouer sans mes sauvegardes
saves-opened = Vos sauvegardes sont ouvertes. Voici la partie qu’elles contiennent.
saves-went-on = Cette partie a continué dans un autre onglet. Voici où elle en est.
open-elsewhere = Votre partie est ouverte dans une autre fenêtre.
play-here = Jouer ici
storage-journalled = Le stockage de ce navigateur est plein ou ne répond pas. En attendant, vos coups sont gardés dans un petit stockage de secours.
storage-failed = Canfield ne peut pas sauvegarder : le stockage de ce navigateur est bloqué ou plein. Vous pouvez continuer à jouer.
storage-unopened = Canfield ne peut ni sauvegarder normalement ni ouvrir les parties précédentes : le stockage de ce navigateur est bloqué ou ne répond pas. Vous pouvez continuer à jouer.
storage-newer = Vos sauvegardes viennent d’une version plus récente de Canfield et restent intactes. Cette version ne peut pas sauvegarder ; rechargez la page une fois en ligne pour la mettre à jour.
set-aside =
    { $record ->
        [settings] Les réglages sauvegardés étaient illisibles et ont été mis de côté.
        [practice] Le suivi de l’entraînement était illisible et a été mis de côté.
        [game] La partie sauvegardée était illisible et a été mise de côté.
       *[other] Une autre partie sauvegardée était illisible et a été mise de côté.
    }
result-set-aside = L’enregistrement endommagé d’une partie a été mis de côté.
keep-warning =
    { $browser ->
        [iphone] Safari peut effacer vos parties après une semaine d’absence. Faites une copie, choisissez « Partager » → « Sur l’écran d’accueil », puis importez-la.
        [mac] Safari peut effacer vos parties après une semaine d’absence. Faites une copie, choisissez « Fichier » → « Ajouter au Dock », puis importez-la.
       *[other] Ce navigateur peut effacer vos parties s’il manque de place.
    }
keep-backup = Faire une copie
keep-install = Installer

## Releases

update-ready = Une nouvelle version de Canfield est prête.
update-now = Mettre à jour
update-later = Plus tard
file-fault =
    { $cause ->
        [altered] Sur ce site, { $file } diffère du fichier publié.
       *[missing] Ce site ne fournit pas { $file }.
    }
update-failed = Une nouvelle version de Canfield n’a pas pu être installée. { file-fault } Cette version marche toujours hors ligne.
offline-failed = Canfield ne marchera pas hors ligne. { file-fault } Vous pouvez jouer avec une connexion.

## Hints

what =
    { $action ->
        [run-on] { the-card } et sa suite
        [run-space] { the-card } et sa suite
        [reserve-up] { the-card } de la réserve
        [reserve-on] { the-card } de la réserve
        [reserve-space] { the-card } de la réserve
       *[other] { the-card }
    }
whither =
    { $action ->
        [card-up] sur sa fondation
        [reserve-up] sur sa fondation
        [stock-up] sur sa fondation
        [card-space] dans la case vide
        [run-space] dans la case vide
        [reserve-space] dans la case vide
        [stock-space] dans la case vide
       *[card-on] sur { CARD($onto, case: "the") }
    }
hint-order =
    { $action ->
        [turn] Piochez
       *[other]
            { $turns ->
                [0] Posez { what } { whither }
               *[other] Piochez { $turns } fois, puis posez { what } { whither }
            }
    }
hint-uncover = { hint-order }, pour découvrir la carte suivante.
hint-empty-reserve = { hint-order }, pour vider la réserve.
hint-refill = { hint-order }, pour que { the-other } de la réserve prenne la case.
hint-seat =
    { $whose ->
        [reserve] { hint-order }, pour que { the-other } de la réserve puisse aller sur { the-seat }.
        [pile] { hint-order }, pour que { the-other } puisse aller sur { the-seat } et libérer une colonne.
       *[table] { hint-order }, pour que { the-other } puisse aller sur { the-seat }.
    }
hint-carries =
    { $whose ->
        [reserve] { hint-order }, pour que { the-other } de la réserve puisse aller dessus.
        [pile] { hint-order }, pour que { the-other } puisse aller dessus et libérer une colonne.
       *[table] { hint-order }, pour que { the-other } puisse aller dessus.
    }
hint-follows =
    { $whose ->
        [reserve] { hint-order }, pour que { the-other } de la réserve puisse suivre.
       *[table] { hint-order }, pour que { the-other } puisse suivre.
    }
hint-frees = { hint-order }, pour dégager { the-other }.
hint-shift = { hint-order }, pour décaler les cartes suivantes et rendre { the-other } accessible.
hint-reach = { hint-order }, pour rendre { the-other } accessible.
hint-keep-in-reach = { hint-order }, pour que { the-other } soit accessible le moment venu.
hint-leads-to =
    { $where ->
        [up] { hint-order }, pour que { the-other } puisse monter plus tard.
        [space] { hint-order }, pour que { the-other } puisse prendre une case plus tard.
       *[on] { hint-order }, pour que { the-other } puisse aller plus tard sur { the-seat }.
    }
hint-space-for = { hint-order }, afin de libérer une case pour { the-other }.
hint-space = { hint-order }, pour libérer une case.
hint-points = { hint-order }, pour cinq points de plus.
hint-saves-turns = { hint-order } : le plan demande alors de piocher { $count } fois de moins.
hint-pays-later = { hint-order } : on gagne plus souvent avec ce coup que sans.
hint-pays-cards = { hint-order } : ce coup fait souvent monter plus de cartes.
hint-toward-win = { hint-order }, en route vers une victoire assurée.
hint-toward-cards = { hint-order } : le plan fait encore monter { card-count }.
hint-plain = { hint-order }.
hint-look =
    { $count ->
        [one] Piochez : il reste { $count } carte inconnue dans la pioche.
       *[other] Piochez : il reste { $count } cartes inconnues dans la pioche.
    }
cards-expected =
    { $kind ->
        [exactly] { card-count }
       *[about] environ { $whole },{ $tenth } cartes
    }
hint-toward-reserve = Cela aide à sortir { the-other } de la réserve.
hint-can-wait = Pour { the-card }, attendez d’en savoir plus.
hint-held-back = Gardez { the-card } en bas : { the-other } doit s’y poser.
hint-keeps-reach = Prendre { the-card } maintenant rendrait { the-other } inaccessible.
hint-keeps-seat = Laissez { the-card } pour l’instant : { the-other } doit aller sur { the-seat }.
hint-did-better = Cela réussit en général mieux que de jouer { the-card } maintenant.
hint-expect = À prévoir à la fin : { $cards } en haut.
hint-undecided = Cette position est trop dure à calculer en entier : il existe peut-être mieux.
mark-turns = { CARD($card) } ↻{ $turns }
hint-show-plan = Voir le plan
hint-play-out = Tout jouer
hint-armed = Appuyez encore pour jouer le coup
thinking = Réflexion…
hint-none = Il n’y a aucun coup utile.
hint-none-found = Aucun coup utile n’a été trouvé, mais la position est trop dure pour en être sûr.
hint-won = La partie est gagnée.
solver-failed = Échec : le solveur n’a pas pu démarrer. Rechargez la page et réessayez.
dead-end = Aucun coup ne peut plus faire monter une carte ni en sortir une de la réserve.
ending-winnable = Cette donne est gagnable, et l’analyse montre comment.
review-unwinnable = Cette donne est ingagnable.
most-up =
    { $kind ->
        [reached] Vous avez monté autant de cartes que cette donne le permet : { $count }.
        [found] Cette donne est trop dure à calculer en entier. La meilleure suite trouvée fait monter { card-count }.
       *[proved] Un jeu parfait fait monter { card-count }.
    }
finish-lost = « Finir la partie » a disparu, car la partie ne peut plus être gagnée d’ici.
finish-undecided = Finir la partie a disparu : la position est trop dure pour y trouver un gain, qui existe peut-être.

## The strip of seen cards

strip-label = Les cartes de la pioche déjà vues, dans l’ordre
strip-card =
    { $state ->
        [away] { NAME($card) }, inaccessible
        [playable] { NAME($card) }, { turns-away }, jouable
       *[reached] { NAME($card) }, { turns-away }
    }
turns-away =
    { $turns ->
        [0] sur le dessus
        [one] à { $turns } tirage
       *[other] à { $turns } tirages
    }
strip-unseen = { $count } à voir
strip-out-of-reach = Aucun tirage ne laisse { the-card } sur le dessus.
strip-no-move = On trouve { the-card } { turns-away }, mais cette carte ne va nulle part.
strip-taking =
    { $count ->
        [0] Prendre { the-card } ne rend accessible aucune carte déjà vue.
       *[other] Prendre { the-card } donne accès à : { CARD($cards) }.
    }
strip-shift =
    { $count ->
        [0] { $gained }
       *[other] { $gained } Plus d’accès à : { CARD($cards) }.
    }
strip-key-playable = Jouable
strip-key-reached = Accessible
strip-key-away = Inaccessible

## Chances

chance =
    { $kind ->
        [exactly] { $percent } %
        [under] moins de { $percent } %
        [over] plus de { $percent } %
       *[about] environ { $percent } %
    }
figure-unknown = indéterminé
chance-to-win = Chances de gagner : { $chance }
chances-note =
    { $kind ->
        [won] Rien n’est caché, et il existe un moyen de gagner.
        [lost] Aucun moyen de gagner n’est en vue.
        [unknown] Cette position est trop dure à calculer : on ne sait pas si elle est gagnable.
       *[estimate] C’est la part des parties gagnées en suivant les indices à partir d’ici, d’après les cartes déjà vues.
    }
chances-cards = À prévoir à la fin : { $cards } en haut. Les coups sont classés sur ce critère.
chances-cards-unknown = La position est trop dure pour calculer combien de cartes peuvent monter.
chances-best = Bon coup
chances-worse = Moins bon
chances-alike =
    { $count ->
        [one] Un autre coup se vaut à peu près.
       *[other] { $count } autres coups se valent à peu près.
    }
chances-hinted = { hint-order } (l’indice)

## Can I still win?, and Review

verdict-waiting = Recherche d’un moyen de gagner…
verdict =
    { $verdict ->
        [winnable] Oui. Les cartes cachées montrent un moyen de gagner d’ici.
        [unwinnable] Non. Les cartes cachées ne laissent aucun moyen de gagner d’ici.
       *[unknown] Impossible à dire, même en regardant les cartes cachées.
    }
verdict-in-view =
    { $verdict ->
        [winnable] Oui. Il existe un moyen de gagner d’ici.
        [unwinnable] Non. Il n’y a aucun moyen de gagner d’ici.
       *[unknown] Impossible à dire.
    }
review-waiting = Recherche du tournant…
review-close = Fermer
review-watch = Voir
review-watch-win = Voir toute une victoire
review-try = Essayer
review-return = Retour à l’analyse
review-report = Bilan
review-moves = Tous les coups
review-practise = Travailler ce réflexe
review-play-on = Reprendre d’ici
review-next-moment = Moment suivant
step-back = Reculer
step-forward = Avancer
play = Lecture
pause = Pause
timeline = Déroulement
timeline-move =
    { $number ->
        [0] Au départ
       *[other] Après le coup { $number } sur { $count }
    }
timeline-chance = { $move } · chances : { $chance }
timeline-lost = { $move } · perdu, en apparence { $chance }
walk-close = Fermer la suite
walk-plan = Le plan de l’indice
walk-win = Toute une victoire
walk-plan-ends = Le plan s’arrête ici.
walk-won = Voilà une façon de gagner.
walk-cards = Cela fait { card-count } en haut.
review-made =
    { $action ->
        [turn] Vous avez pioché.
       *[other]
            { $turns ->
                [0] Vous avez posé { what } { whither }.
               *[other] Vous avez pioché { $turns } fois, puis posé { what } { whither }.
            }
    }
review-end = La partie s’arrête ici, avec { card-count } en haut.
report-ended = Vous avez monté { $count } sur 52.
report-won = Vous avez gagné au coup { $moves }.
report-par = La victoire courte du solveur en prend { $par }.
report-winnable = Cette donne était gagnable.
report-shares = Où sont passées vos chances
share-mistakes = Erreurs : { $percent } %
share-luck = Malchance : { $percent } %
report-moments = Ce qui a compté
report-others = À voir aussi
report-waiting = Examen des autres coups…
report-nothing = Ni erreur ni malchance notable.
moment-title =
    { $kind ->
        [unlucky] Coup { $number } : perdu par malchance
        [lost] Coup { $number } : le coup perdant
        [overlooked] Coup { $number } : occasion manquée
        [luck] Coup { $number } : malchance
        [behind] Coup { $number } : plus de cartes pouvaient monter
        [onward] La victoire est encore là
       *[mistake] Coup { $number } : une erreur
    }
moment-fall = { $before } → { $after }
moment-reserve = Cachées dans la réserve, du dessus : { CARD($cards) }.
moment-was-lost = Avec les cartes ainsi placées, la partie était déjà perdue.
moment-saved =
    { $when ->
        [tomorrow] Gardé comme problème pour demain.
       *[earlier] Gardé comme problème.
    }
instead =
    { $action ->
        [turn] piocher
       *[other]
            { $turns ->
                [0] poser { what } { whither }
               *[other] piocher { $turns } fois, puis poser { what } { whither }
            }
    }
moment-behind = Après le coup { $number }, le mieux possible était { card-count } en haut.
moment-to-most = En connaissant toutes les cartes, on arrive à { card-count } en commençant par { instead }.
moment-better =
    { $kind ->
        [hindsight] Pour trouver cette suite, il faut voir les cartes cachées.
        [lost] Cette suite garde la victoire.
        [onward] Voici la suite.
       *[other] Cette suite est meilleure.
    }
line-step = { hint-order }.
point-frees-card = Ainsi, { the-card } sort de la réserve.
point-frees-with = Il y faut { the-other }, à l’étape { $number }, pour sortir { the-card } de la réserve.
point-frees =
    { $count ->
        [1] { point-frees-card }
       *[other] Ainsi, { $count } cartes sortent de la réserve.
    }
point-space = Cela libère une case.
point-too-soon = Votre coup est venu trop tôt : ici, c’est l’étape { $number }.
point-look = Vous voyez ainsi plus de la pioche avant de vous engager.
point-keeps-win = La partie reste alors gagnable.
moment-luck =
    { $card ->
        [stock] Les cartes piochées ont rendu la victoire moins probable.
       *[other] La réserve a montré { the-card }, ce qui a rendu la victoire moins probable.
    }
moment-overlooked = Un bon coup était possible du coup { $first } au coup { $last }, et vous ne l’avez jamais joué.
retry-next = Il faut maintenant { instead }.
retry-watching = Nouvel essai. On vous dira si un coup fait perdre, et l’indice montre la voie.
retry-news =
    { $news ->
        [lost] Il n’y a plus de victoire d’ici. Annulez pour revenir à une suite gagnante.
        [unknown] Aucune victoire n’a été trouvée d’ici. Annulez pour revenir à une suite gagnante.
        [was-lost] Il n’y a plus de victoire, mais voici la meilleure suite.
       *[other-way] Les cartes cachées font échouer cette suite, mais une autre gagne.
    }
explore = Explorer
explore-about = Jouez librement et voyez les chances évoluer. Votre partie reste intacte.
explore-close = Fin de l’essai
habit =
    { $habit ->
        [aim] Jouez pour la carte de la réserve
        [reach] Voyez comment un coup décale la pioche
        [space] Gardez une case vide
        [look] Parcourez d’abord la pioche
        [last] Prenez d’abord la dernière carte utile
       *[hold] Gardez une carte pour en recevoir une autre
    }
moment-habit = Le bon réflexe : « { habit } ».
cost-reach = Cela rend { the-other } inaccessible.
cost-regroups = Cela change les groupes de trois de la pioche, si bien que { the-other } n’arrive plus sur le dessus.
cost-reach-later = Cela décale la pioche, si bien que { the-other } est inaccessible le moment venu.
cost-twin = On peut aussi y poser { the-card }, et c’est elle qui laisse { the-other } accessible le moment venu.
cost-take-twin = On peut aussi y poser { the-card }, et c’est la carte à prendre.
cost-needed-down = Pour gagner, on garde { the-card } en bas, afin d’y poser une carte plus tard.
cost-buried = Cela enfouit { the-other }, qui doit monter.
cost-seat = Cela prend la place dont { the-other } a besoin.
cost-used-up = Cela retire la carte sur laquelle { the-other } doit se poser.
cost-space = Cela ne laisse aucune case pour { the-other }.
cost-carrier = Cela ne laisse aucune place en colonne pour { the-seat }, où { the-other } doit se poser.
cost-later =
    { $where ->
        [up] Cela empêche { the-other } de monter à temps.
        [space] Cela empêche { the-other } de prendre une case à temps.
       *[on] Cela empêche { the-other } d’aller à temps sur { the-seat }.
    }
cost-blind = Cela décale le reste de la pioche avant que vous l’ayez vu.
cost-playable = Cela rend { the-other } inaccessible, alors que cette carte est jouable.
cost-filled = Cela occupe une case, qui pourrait recevoir toute carte.
cost-place = Cela supprime la place sur { the-seat }, où { the-other } pouvait se poser.
cost-hidden-place = Cela supprime la place sur { the-seat }, dont une carte cachée peut avoir besoin.
cost-shift = Cela fait perdre l’accès à : { CARD($cards) }.
barrier-card = Après votre coup, { the-card } ne peut plus sortir de la réserve.
barrier-hidden = Après votre coup, { the-card }, face cachée, ne peut plus sortir de la réserve.
barrier-reserve = Après votre coup, la réserve ne peut plus être vidée.
barrier-count = Après votre coup, le maximum est de { card-count } en haut.
review-blame =
    { $blame ->
        [mistake] C’était une erreur : les cartes vues montraient un meilleur coup.
        [unknown] La recherche n’a pas abouti : on ignore si les cartes vues montraient un meilleur coup.
       *[luck] D’après les cartes vues, ce coup valait presque les meilleurs : il compte donc comme de la malchance.
    }
lost-in-reserve =
    { $above ->
        [0] La carte du dessus de la réserve, { the-card }, ne peut jamais la quitter.
        [one] Sous { $above } carte, { the-card } ne peut jamais quitter la réserve.
       *[other] Sous { $above } cartes, { the-card } ne peut jamais quitter la réserve.
    }
lost-after-reserve = La réserve peut être vidée, mais une autre carte ne monte alors jamais.
lost-every-line = Quels que soient les coups joués, le jeu se bloque avant que toutes les cartes soient montées.
review-still-winnable = On peut encore gagner d’ici.
review-lost-between =
    { $winnable ->
        [0] La partie était gagnable au départ, et perdue au plus tard au coup { $lost }. Entre les deux, on ne sait pas.
       *[other] La partie était gagnable après le coup { $winnable }, et perdue au plus tard au coup { $lost }. Entre les deux, on ne sait pas.
    }
review-undecided-after =
    { $winnable ->
        [0] La partie était gagnable au départ. Ensuite, on ne sait pas.
       *[other] La partie était gagnable après le coup { $winnable }. Ensuite, on ne sait pas.
    }
review-undecided = Indéterminé : la recherche n’a trouvé ni victoire ni preuve qu’il n’y en a pas.
review-lost-by = La partie était perdue au plus tard au coup { $lost }. On ne sait pas si la donne était gagnable.
review-of-a-win = Une partie gagnée n’a pas de coup perdant.

## Practice

puzzle-moves-from-here =
    { $count ->
        [one] Un coup suffit.
       *[other] { $count } coups suffisent.
    }
puzzle-moves =
    { $when ->
        [begun] Coups nécessaires depuis le début : { $count }.
       *[start] { puzzle-moves-from-here }
    }
puzzle-free = Sortez { CARD($card, case: "the") } de la réserve : jouez cette carte ou videz une colonne. { puzzle-moves }
puzzle-clear = Libérez une case. { puzzle-moves }
puzzle-keep = Un seul coup laisse la victoire possible. Trouvez-le.
puzzle-better = Trouvez le meilleur coup.
puzzle-long-way = Vos coups nuisent peu, mais il y avait plus court.
puzzle-on-show = La solution est parmi les cartes visibles.
puzzle-turn-hurts = Piocher a changé les cartes accessibles.
puzzle-turn-back = Annulez pour remettre la pioche.
puzzle-put-back = La pioche a été remise.
puzzle-way-gone = Après ce coup, il ne reste aucun chemin court vers le but.
puzzle-worse = La victoire est maintenant moins probable.
puzzle-lost = Il n’y a plus de victoire.
puzzle-right =
    { $habit ->
        [none] Bravo !
       *[other] Bravo ! { habit }.
    }
puzzle-trap = Le piège : { instead }.
puzzle-rating =
    { $way ->
        [up] Votre cote monte à { $rating }.
       *[down] Votre cote descend à { $rating }.
    }
puzzle-again = Réessayer
puzzle-next = Suivant
puzzle-skip = Passer
puzzle-last = Précédent
puzzle-leave = Quitter

## Practice’s first page

practice-rating = Votre cote
practice-rating-note = Votre cote varie à chaque problème, et choisit le suivant. Un problème est coté selon le taux d’échec de joueurs simulés.
practice-start = Commencer
practice-last = Dernier problème
practice-due = Erreurs de vos parties à revoir en premier : { $count }.
practice-later = Erreurs gardées pour plus tard : { $count }.
practice-none-saved = Les erreurs que l’analyse trouve dans vos parties reviennent ici en problèmes.
practice-habits = Ou choisissez un réflexe
practice-habits-note = Chaque chiffre donne les parties sur cent qu’un joueur simulé gagne en plus avec ce réflexe.
practice-solved = Résolus récemment : { $solved } sur { $count }.
practice-slips = Oublis dans vos parties : { $count }.
practice-untried = Pas encore essayé.

## Export and import

backup-note = Vos parties ne sont gardées que dans ce navigateur. Un export les contient toutes ; un import s’ajoute à ce qui est ici.
backup = Sauvegarde
export = Exporter
exporting = Export…
exported = Export vers { $file } : { game-count } et vos réglages.
exported-unfinished = Le fichier contient aussi { game-count } en cours.
exported-part = Les parties de cette visite ont été exportées vers { $file }. Les précédentes n’ont pas pu être lues dans le stockage.
import = Importer
importing = Import…
imported =
    { $count ->
        [one] { $count } nouvelle partie importée.
       *[other] { $count } nouvelles parties importées.
    }
imported-better = Le fichier avait un meilleur résultat que l’historique local pour { game-count }.
imported-on-table = La partie du fichier est sur la table.
imported-nothing-newer = La partie sur la table a déjà tous les coups de celle du fichier.
imported-already-ended = La partie en cours du fichier est déjà terminée ici.
imported-unfinished = Ajout à « Parties en cours » : { game-count }.
imported-settings =
    { $count ->
        [0] Aucun réglage n’a changé.
       *[other] Réglages repris du fichier : { $settings }.
    }
import-refused = Rien n’a été importé.
fault-file-large = Le fichier dépasse 50 Mo.
fault-file-unreadable = Le fichier n’a pas pu être lu.
fault-not-json = Le fichier n’est pas du JSON, ou il est tronqué.
fault-not-an-export = Le fichier n’est pas un export de Canfield.
fault-newer = Il vient d’une version plus récente de Canfield.
fault-no-room = Le stockage de ce navigateur manque de place.
fault-storage = Impossible d’écrire dans le stockage de ce navigateur.
fault-importer = L’import n’a pas pu démarrer. Rechargez la page et réessayez.
fault-in-log = La partie { $number } de son historique est inutilisable.
fault-in-record =
    { $record ->
        [settings] Ses réglages sont endommagés.
        [practice] Son suivi de l’entraînement est endommagé.
        [game] Sa partie en cours est endommagée.
       *[other] Une de ses autres parties est endommagée.
    }

## Statistics

statistics-label = Vos résultats
statistics-rules = Règles
statistics-pending = La partie sur la table sera comptée une fois gagnée ou quittée.
statistics-habit = Le réflexe qui vous manque le plus : « { habit } », oublié { $count } fois.
statistics-running = Avec elle, votre solde est de { SIGNED($money) }.
statistics-more = Plus de chiffres
reset-open = Remettre à zéro…
reset-title = Remettre à zéro ?
reset-all = Toutes les règles
reset-cost = Cela efface { game-count }, avec les séries, les records et les donnes du jour.
reset-note = Les parties en cours sont gardées. Seul l’import d’une copie ramène le reste.
reset-yes = Effacer
reset-refused = Rien n’a été effacé.
resetting = Remise à zéro…
reset-done = Les statistiques ont été remises à zéro.
figure-played = Jouées
figure-won = Gagnées
figure-win-rate = Taux de victoire
figure-wins-alone = Victoires sans aide
figure-wins-helped = Victoires avec aide
figure-wins-straight = Victoires sans annuler
figure-winnable = Donnes gagnables réussies
figure-dailies = Donnes du jour gagnées
figure-average = Cartes montées en moyenne
figure-streak = Série en cours
figure-longest-streak = Plus longue série
figure-best-score = Meilleur score
figure-best-time = Meilleur temps
figure-fewest-moves = Minimum de coups
figure-balance = Solde du casino
progress-title = Progressez-vous ?
progress-deals = Donnes
progress-earlier = Avant
progress-recent = Récent
progress-trend = Tendance
progress-change =
    { $change ->
        [better] Mieux
        [worse] Moins bien
        [level] Stable
       *[few] Trop peu
    }
progress-note = Récent est votre taux de victoire sur les 20 dernières parties, Avant sur les précédentes. Sous 40 parties, chacun en compte la moitié. Une partie sans niveau ne compte que dans le total.
bands-title = Cartes montées par partie
band =
    { $low ->
        [52] { $high }
       *[other] { $low }–{ $high }
    }
band-spoken = { band } cartes : { $games }
bands-chart = Parties selon les cartes montées. { $bands }.
balance-title = Évolution du solde
balance-chart = Le solde après chaque partie
balance-range = De { SIGNED($first) } à { SIGNED($last) }. Les pointillés marquent l’équilibre.
recent-title = Parties récentes
recent-won = Gagnée
recent-won-helped = Gagnée avec aide
recent-of-most = { $count } en haut, au mieux { $most }
recent-detail = { DATETIME($day, day: "numeric", month: "short") } · { SIGNED($score) } · { CLOCK($time) }

## Settings

setting-language = Langue
setting-language-name = langue
setting-language-note = La langue de tous les boutons et messages.
setting-language-system = Celle du navigateur
settings-play = Jeu
settings-table = Table
settings-look = Couleurs
settings-general = Général
setting-new-game-name = choix des nouvelles parties
setting-felt = Tapis
setting-felt-name = tapis
setting-felt-note = Nuit est noir, avec des cartes atténuées pour l’obscurité.
setting-felt-green = Vert
setting-felt-blue = Bleu
setting-felt-wine = Grenat
setting-felt-slate = Ardoise
setting-felt-night = Nuit
setting-back = Dos des cartes
setting-back-name = dos des cartes
setting-back-note = Le motif des cartes face cachée.
setting-back-crimson = Carmin
setting-back-tide = Marée
setting-back-fern = Fougère
setting-theme = Clair ou sombre
setting-theme-name = table claire ou sombre
setting-theme-note = Système suit le réglage de votre appareil.
setting-theme-system = Système
setting-theme-light = Claire
setting-theme-dark = Sombre
setting-left-handed = Disposition pour gauchers
setting-left-handed-name = disposition pour gauchers
setting-left-handed-note = Inverse la table et la barre d’outils.
setting-four-colours = Jeu à quatre couleurs
setting-four-colours-name = jeu à quatre couleurs
setting-four-colours-note = Les trèfles sont bleus et les carreaux orange.
setting-careful-taps = Toucher prudent
setting-careful-taps-name = toucher prudent
setting-careful-taps-note = Un toucher ne monte pas une carte dont une autre a besoin.
setting-stock-strip = Montrer la pioche déjà vue
setting-stock-strip-name = affichage de la pioche
setting-stock-strip-note = Étale les cartes déjà retournées. Compte comme une aide.
setting-sounds = Sons et vibration
setting-sounds-name = sons
setting-sounds-note = Un léger bruit à chaque coup, un carillon à la victoire.
setting-hide-figures = Masquer le temps et le score
setting-hide-figures-name = masquage du temps et du score
setting-hide-figures-note = Les deux restent notés dans les statistiques.
setting-shortcuts = Raccourcis par lettres
setting-shortcuts-name = raccourcis par lettres
setting-shortcuts-note = Des touches simples, comme H pour Indice et N pour Nouvelle.
setting-auto-up = Monter seules les cartes sans risque
setting-auto-up-name = montée des cartes sans risque
setting-auto-up-note = Une carte monte dès que plus aucune n’en a besoin.
setting-pick-up = Toucher pour prendre, puis pour poser
setting-pick-up-name = prise au toucher
setting-pick-up-note = Vous choisissez la destination d’un second toucher.
setting-speed = Animation
setting-speed-name = animation
setting-speed-note = La vitesse à laquelle volent les cartes.
setting-speed-normal = Normale
setting-speed-fast = Rapide
setting-speed-off = Aucune

## Help

help-table-foundations = Fondations
help-table-base =
    { $rank ->
        [T] 10
       *[other] { $rank }
    }
help-table-piles = Colonnes
help-table-reserve = Réserve
help-table-stock = Pioche
help-table-picture = La table : quatre fondations et leur rang de base, les colonnes et, ensemble, la réserve, la défausse et la pioche.
help-lesson-note = La leçon enseigne le Canfield en tirage 3.
help-rules = Règles : { $game }
help-next = Suite : { $page }
help-topics = Sujets
help-page-hints = Indices
help-page-rules = Règles
help-foundations =
    { $rank ->
        [none] Montez les 52 cartes sur les quatre *fondations*. La carte qui y est distribuée fixe le *rang de base* : chaque fondation part de ce rang et monte dans sa famille, en passant du roi à l’as.
       *[other] Montez les 52 cartes sur les quatre *fondations*. Le *rang de base* est toujours { rank-name }, et ses quatre cartes y sont dès le départ. Chacune monte dans sa famille, en passant du roi à l’as.
    }
help-foundations-caption = Les cœurs, quand le rang de base est le valet. Ils finissent au 10.
help-piles =
    Les { $count } *colonnes* descendent { $building ->
        [in-suit] par famille
        [any-suit] sans égard à la famille
       *[alternate] en alternant rouge et noir
    }, en boucle elles aussi : un roi va sur un as.
help-moving =
    { $moving ->
        [whole] Seule une colonne entière peut passer sur une autre. La dernière carte d’une colonne peut toujours monter seule.
       *[runs] Déplacez la dernière carte d’une colonne, une suite prise à son extrémité, ou la colonne entière.
    }
help-not-on-base = On ne peut rien poser sur une carte du rang de base.
help-piles-caption = Une colonne qui passe de l’as au roi.
help-reserve =
    { $lying ->
        [open] La *réserve* commence avec { card-count }, toutes visibles, mais seule celle du dessus est jouable.
       *[closed] La *réserve* commence avec { card-count }, et celle du dessus est jouable.
    }
help-spaces =
    { $spaces ->
        [stay] Elle ne remplit jamais une case d’elle-même : tout ce qui peut se déplacer peut y aller, ou la case peut rester vide.
       *[refill] Quand une colonne se vide, cette carte la remplit aussitôt. Une fois la réserve épuisée, tout ce qui peut se déplacer peut occuper une case vide.
    }
help-stock =
    { $draw ->
        [1] Les cartes de la *pioche* se retournent une par une sur la *défausse*. Seule celle du dessus est jouable.
       *[3] Les cartes de la *pioche* se retournent trois par trois sur la *défausse*. Seule celle du dessus est jouable.
    }
help-passes =
    { $limit ->
        [0] Quand la pioche est vide, retournez la défausse et recommencez, autant de fois que vous voulez.
        [1] Vous ne parcourez la pioche qu’une fois : la défausse n’est jamais retournée.
       *[other] Quand la pioche est vide, retournez la défausse. Vous pouvez parcourir la pioche { $limit } fois en tout.
    }
help-stock-caption = Jouez le 6, et le 9 se libère.
help-options = Aucune carte n’est obligée de monter, et aucune ne redescend. Dans « Nouvelle », « Plus d’options » permet de limiter les passages dans la pioche, de ne déplacer que des colonnes entières, ou d’interdire de poser sur une carte du rang de base.
help-games = Jeux
help-games-note = Dans Nouvelle, *Autres* mène aux cousins de Canfield. Chacun a ses statistiques. Certains ont moins de quatre niveaux.
help-deals = Donnes
help-grades = Les donnes des niveaux *Facile*, *Moyen*, *Difficile* et *Expert* sont toutes gagnables. Elles sont classées selon la fréquence à laquelle des joueurs simulés les gagnent. Le *par*, ou coups du solveur, est la longueur d’une victoire courte, trouvée toutes cartes visibles. Une donne *Au hasard* peut être ingagnable.
help-daily = Chaque jour a trois *donnes du jour* : une facile, une en tirage 3 et une en tirage 1. Elles sont les mêmes pour tous, et gagnables. Gagnez-en une le jour même pour garder votre série. Les jours passés se jouent depuis le calendrier, mais ne réparent pas une série.
help-scoring = Score
help-score = Le paquet coûte 52, et chaque carte sur une fondation rapporte 5. Vous partez de { SIGNED($start) }, êtes en positif dès 11 cartes, et gagnez avec 208. L’argent est fictif ; annuler et demander un indice ne coûte rien.
help-casino = *Casino*, dans Nouvelle, limite les passages comme les anciens casinos. Votre *solde* figure à côté du score, partie en cours comprise. Touchez-le pour le total du jour. Une limite choisie dans Plus d’options donne aussi une partie de casino, avec son propre solde.
help-result = Une partie compte dès son premier coup. Son résultat est le point le plus avancé qu’elle a atteint ; il est fixé quand vous la gagnez ou la quittez pour une autre. Si vous la quittez par erreur, « Annuler » au début de la suivante la récupère, et vous pouvez encore la gagner. Rejouer une donne plus ancienne est un entraînement. « Annuler » revient aussi sur « Recommencer ».
help-controls = Commandes
help-drag-key = Glisser
help-drag = Déplace une carte ou une suite. Ses places possibles s’allument.
help-tap-key = Toucher
help-tap = Envoie une carte sur sa fondation, sinon sur une colonne, sinon dans une case vide. Touchez-la encore pour la colonne suivante. Touchez la partie repliée d’une longue colonne pour l’ouvrir.
help-hold-key = Maintenir
help-hold = Sur la pioche, continue de piocher jusqu’à la fin du passage. Sur les fondations, monte tout ce qui peut monter ; un clic droit ou `A` aussi.
help-space-key = `Espace`
help-space = Piocher.
help-tab-key = `Tab`, flèches
help-tab = Passer d’un emplacement à l’autre.
help-enter-key = `Entrée`
help-enter = Jouer depuis cet emplacement. S’il y a plusieurs coups, vous choisissez.
help-places-key = `W` `R` `1`–`{ $count }`
help-places = Jouer depuis la défausse, la réserve ou une colonne.
help-base-key = `B`
help-base = Dire le rang de base et ce qu’attend chaque fondation.
help-buttons-key = `H` `C` `F` `N`
help-buttons = Indice, Chances, Finir la partie, et nouvelle partie.
help-review-keys-key = `←` `→` `M`
help-review-keys = Dans l’analyse : reculer, avancer, moment suivant. `Espace` lance ou met en pause, et `Échap` ferme.
help-undo-key = `Ctrl` `Z`
help-undo = Annuler (`⌘` sur Mac). Ajoutez `Maj`, ou faites `Ctrl` `Y`, pour refaire.
help-hint = *Indice* prévoit plusieurs coups, avec les seules cartes que vous avez vues. Touchez sa carte, ou appuyez encore sur Indice, pour jouer le coup. *Voir le plan* déroule le reste, et *Tout jouer* apparaît dès que le plan gagne à coup sûr.
help-hint-caption = Un cadre marque la carte, des pointillés sa destination. Une étiquette sur la pioche compte les tirages jusqu’à elle.
help-strip = *Montrer la pioche déjà vue*, dans les réglages, étale ces cartes comme elles sortiront. Touchez une carte accessible pour piocher jusqu’à elle.
help-strip-shift = Pointez ou maintenez une carte dorée pour voir celles qui deviendraient accessibles si vous la preniez.
help-strip-caption = Les cartes qui dépassent sont accessibles. Les dorées sont aussi jouables.
help-chances = *Chances*, dans le menu, estime la fréquence à laquelle un bon jeu gagne d’ici. Il nomme un bon coup, dit pourquoi d’autres sont moins bons, et reste ouvert pendant que vous jouez. Il ne voit aucune carte cachée.
help-chances-caption = Environ 70 % : sur dix parties semblables, sept sont gagnées.
help-review = L’*analyse* s’ouvre sur un bilan : la partie était-elle gagnable, quelle part de vos chances est allée aux erreurs et à la malchance, et quels moments ont compté. Chacun montre ce que votre coup a coûté et une meilleure suite, à voir ou à essayer. Déplacez une carte pour *explorer*. La courbe repose sur les cartes vues : elle peut rester haute alors qu’une carte cachée a décidé de la partie.
help-mark-mistake = Une erreur que les cartes vues permettaient d’éviter
help-mark-luck = De la malchance avec les cartes retournées
help-mark-lost = Le coup après lequel on ne pouvait plus gagner
help-mark-behind = Dans une donne ingagnable, là où le maximum de cartes vous a échappé
help-careful = Avec *Toucher prudent*, dans les réglages, une carte touchée reste dans les colonnes tant qu’une carte déjà vue en a besoin. Touchez-la encore, ou faites-la glisser, pour la monter quand même.
help-careful-caption = Le 4 pourrait monter, mais le 3 n’aurait alors plus de place.
help-auto-up = *Monter seules les cartes sans risque*, dans les réglages, ne prend une carte que si plus rien ne pourra s’y poser, et ne coûte donc jamais une victoire.
help-auto-up-base = Les cartes du rang de base vous attendent en général, car la dernière carte d’une couleur peut s’y poser.
help-pick-up = Avec *Toucher pour prendre, puis pour poser*, dans les réglages, aucun toucher ne choisit pour vous, même sur la carte d’un indice : le premier soulève la carte, le second dit où elle va.
help-finish = *Finir la partie* apparaît quand il ne reste que de la routine.
help-finish-early = Il vient souvent plus tôt, dès que rien n’est caché et que la victoire est sûre.
help-finish-stays = Le bouton reste tant que la partie est gagnable. Une partie quittée pendant qu’il est proposé compte comme gagnée.
help-finish-caption = Il prend la place de la réserve.
help-advice = *Puis-je encore gagner ?* et Analyse regardent les cartes cachées. Une victoire après l’un ou l’autre, ou avec Indice, Chances ou la pioche affichée, compte comme une victoire avec aide. « Annuler », « Toucher prudent » et « Finir la partie » ne comptent pas comme des aides.
help-practice = L’*entraînement*, dans le menu, pose de courts problèmes que les cartes visibles suffisent à résoudre. Choisissez un réflexe, ou laissez votre cote choisir. La plupart des erreurs trouvées par l’analyse reviennent le lendemain en problèmes. Votre partie vous attend.
help-tips = Conseils
help-habits = Au Canfield en tirage 3, un joueur simulé gagne 7,0 % des donnes sans ces réflexes, et 31,1 % avec les six. Chaque chiffre donne les points qu’il perd sans ce réflexe.
help-tip-reserve = Chaque carte de la réserve ne se libère qu’après celle qui la couvre : cherchez donc d’abord les coups qui entament la réserve.
help-tip-last-pass = Cherchez vos coups avant chaque pioche. Au dernier passage, une carte recouverte ne se libère que si vous jouez toutes celles qui la couvrent.
help-habits-elsewhere = Six réflexes ont été mesurés avec les règles standard. Pour les lire, choisissez « Tirage 3 » dans la liste en haut.
help-habit-gain = +{ $whole },{ $tenth }
help-habit =
    { $habit ->
        [aim] Cherchez jusqu’à trois coups d’avance comment la libérer, et jouez-les d’abord. Pour un 7 en réserve, posez le 8 sur le 9.
        [reach] Prendre une carte décale toutes les suivantes. Préférez le coup qui laisse le plus à jouer.
        [space] La réserve épuisée, une case vide accepte toute carte. Ne la remplissez que si vous pouvez vite en vider une autre.
        [look] Parcourez-la avant de jouer le premier coup venu. Une carte plus loin peut avoir davantage besoin de la place.
        [last] De deux cartes utiles, prenez la plus lointaine. L’autre reviendra au passage suivant.
       *[hold] Le 5 pourrait monter, mais le 4 en a besoin. Montez-le plus tard.
    }
help-tip-undo = Après avoir perdu de peu, annulez et essayez autrement. Peu de choses font autant progresser.
help-odds = Probabilités
help-odds-players = Canfield est plus difficile que Klondike, et certaines donnes sont ingagnables. En tirage 3, une victoire sur dix est honorable, et les bons joueurs en revendiquent une sur trois. Le tirage 1 est bien plus clément.
help-odds-solver = Toutes cartes visibles, notre solveur a prouvé gagnable cette part des donnes, sur au moins 10 000 à chaque fois :
help-odds-rules = Règles
help-odds-winnable = Gagnables
help-odds-rate = { $whole },{ $tenth } %
help-odds-draw-1 = Tirage 1
help-odds-draw-3 = Tirage 3
help-odds-no-base = Tirage 3, rien sur une carte de base
help-odds-three-passes = Tirage 3, trois passages
help-odds-two-passes = Tirage 3, deux passages
help-odds-hint = L’indice ne voit aucune carte cachée. Suivi aveuglément au Canfield, il a gagné 79,5 % des donnes en tirage 3, et 97,9 % en tirage 1.
help-odds-wager = Au casino, un jeu sans effort perd environ 11 par partie en tirage 1, et 19 en tirage 3. En suivant l’indice, on perd encore 5 environ en tirage 1, mais on gagne 2 environ en tirage 3.
help-odds-why = Alors pourquoi les joueurs gagnent-ils au mieux une partie sur trois ? L’indice retient toute la pioche, et calcule quelle carte prendre pour qu’une autre devienne accessible. Il laisse aussi passer la plupart des coups possibles, tant qu’ils n’aident pas la réserve. Les humains jouent ce qu’ils voient, et chacun de ces coups prend une place ou décale la pioche. Les deux s’apprennent : affichez la pioche, et analysez vos défaites.
help-history = Histoire
help-history-canfield = Le jeu doit son nom à Richard A. Canfield (1855–1914), qui tenait des casinos à Manhattan et, dès 1894, à Saratoga Springs. On raconte, mais c’est peut-être une légende, qu’il vendait un paquet 52 $ (ou 50 $) et payait 5 $ par carte montée, à l’avantage de la maison.
help-history-demon = Il est plus ancien que ce nom. Mary Whitmore Jones l’a publié en 1891 sous le titre Demon Patience, et il s’appelle encore Demon en Grande-Bretagne. Certains livres disent Canfield pour Klondike.
help-about = À propos
help-about-app = Gratuit, sans compte, publicité ni pistage. Le jeu fonctionne hors ligne, et « Installer » ou « Sur l’écran d’accueil », dans votre navigateur, en fait une application. Les figures sont d’Adrian Kennard.
help-licences = Licences
help-foundations-picture = Valet, dame, roi, as et 2 de cœur
help-piles-picture = Une colonne : { NAME($cards) }
help-stock-picture = La défausse : 6 de pique sur 9 de carreau sur 4 de trèfle
help-hint-picture = Un indice : { NAME($card) } sur { NAME($onto) }
help-strip-picture = Neuf cartes en trois groupes, la dernière de chacun étant marquée
help-chances-picture = Sept points sur dix sont dorés
help-review-picture = Une courbe qui chute à chacun de trois repères
