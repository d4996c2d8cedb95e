### Russian. Model-translated, and not yet checked by a native speaker.
###
### Колода: stock. Сброс: waste. Основание: foundation. Стопка: pile. База: base rank. Расклад: deal.
### With case: "acc", NAME() gives the accusative. CARD() has no case, so «карта» carries it where one is needed.

## Cards

language-name = Русский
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
card-name =
    { $case ->
        [acc] { rank-accusative }
       *[none] { rank-name }
    } { suit-name }
rank-name =
    { $rank ->
        [2] двойка
        [3] тройка
        [4] четвёрка
        [5] пятёрка
        [6] шестёрка
        [7] семёрка
        [8] восьмёрка
        [9] девятка
        [T] десятка
        [J] валет
        [Q] дама
        [K] король
       *[A] туз
    }
rank-accusative =
    { $rank ->
        [2] двойку
        [3] тройку
        [4] четвёрку
        [5] пятёрку
        [6] шестёрку
        [7] семёрку
        [8] восьмёрку
        [9] девятку
        [T] десятку
        [J] валета
        [Q] даму
        [K] короля
       *[A] туза
    }
suit-name =
    { $suit ->
        [C] треф
        [D] бубен
        [H] червей
       *[S] пик
    }
card-count =
    { $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }
game-count =
    { $count ->
        [one] { $count } партия
        [few] { $count } партии
       *[many] { $count } партий
    }

## The page

app-name = Canfield
app-title = Пасьянс Canfield
app-description = Пасьянс «Кэнфилд» («Демон»). Бесплатно, без сети, без учётных записей и слежки.
not-loaded = Canfield не загрузился. Нужны JavaScript, WebAssembly и, при первом запуске, сеть.
engine-failed = Не удалось загрузить игру. Сохранения не тронуты. ({ $cause })
unsupported = В этом браузере Canfield не работает: он устарел или в нём выключен WebAssembly. Нужны версии не ниже этих: { $browsers }. Обновите браузер или откройте страницу в другом.
try-again = Повторить
welcome = Впервые играете? Научитесь за две минуты.
learn = Учиться в игре
share = Поделиться
how-to-play = Как играть
ok = ОК
cancel = Отмена
close = Закрыть
score = Очки
balance = Баланс
moves = Ходы
time = Время
toolbar = Игра
menu = Меню
menu-sound = Звук
menu-help-note = Правила, управление, советы
chances = Шансы
menu-chances-note = По картам, которые вы видели
menu-verdict = Ещё можно выиграть?
menu-verdict-note = Смотрит скрытые карты
menu-review-note = Ошибки, невезение и путь получше
menu-practice-note = Задачи и ваши ошибки
statistics = Итоги
new = Новая
undo = Назад
redo = Вперёд
restart = Заново
hint = Совет
review = Разбор
replay = Ещё раз
settings = Настройки
full-screen = Во весь экран
full-screen-off = Выйти из полного экрана
finish-game = До{"\u00ad"}играть
stop = Стоп
see-result = Посмотреть результат
deal-again = Раздать снова

## Deals and rules

title-daily = Расклад дня
title-daily-of = Расклад дня, { DATE($date) }
title-easy-daily-of = Лёгкий расклад дня, { DATE($date) }
title-date = { DATE($date) }
title-lesson = Первая партия
title-graded = { grade }: расклад { $number }
title-grade =
    { $grade ->
        [easy] Лёгкий расклад
        [medium] Средний расклад
        [hard] Трудный расклад
       *[expert] Расклад для знатоков
    }
grade =
    { $grade ->
        [easy] Легко
        [medium] Средне
        [hard] Трудно
        [expert] Эксперт
       *[all] Все партии
    }
title-with-grade = { $title } · { grade }
title-number = Расклад { $number }
title-custom = Свой расклад
title-practice = Тренировка
title-puzzle = Задача, рейтинг { $rating }
title-own-puzzle = Из вашей партии
rules-name = { $options }
rules-variant =
    { $value ->
        [storehouse] Склад
        [superior] Супериор
        [rainbow] Радуга
        [chameleon] Хамелеон
       *[canfield] Canfield
    }
variant-note =
    { $value ->
        [storehouse] Двойки уже наверху, стопки собирают в масть.
        [superior] Резерв открыт, пустые места не заполняются.
        [rainbow] В стопках масть не важна.
        [chameleon] Всего три стопки, и масть не важна.
       *[canfield] Классика: цвета в стопках чередуются.
    }
rules-draw = По { $value }
rules-passes =
    { $value ->
        [0] без ограничения проходов
        [1] один проход
        [2] два прохода
       *[3] три прохода
    }
rules-whole-piles = целые стопки
rules-no-build-on-base = не класть на базовую карту

## The table

table = Стол
table-label = Стол. База: { rank-name }.
table-base = База
table-stock = Колода { $count }
table-waste = Сброс
table-reserve = Резерв { $count }
table-pass = Проход { $number }/{ $limit }
stock-state =
    { $count ->
        [0] Колода, пусто
       *[other] Колода, { card-count }
    }
place-stock =
    { $limit ->
        [0] { stock-state }
       *[other] { stock-state }, проход { $number } из { $limit }
    }
fanned-cards =
    { $fanned ->
        [1] { NAME($top) }
        [2] { NAME($top) }, ниже { NAME($second) }
       *[3] { NAME($top) }, ниже { NAME($second) }, ниже { NAME($third) }
    }
place-waste =
    { $count ->
        [0] Сброс, пусто
       *[other] Сброс, { card-count }: { fanned-cards }
    }
place-reserve =
    { $count ->
        [0] Резерв, пусто
       *[other] Резерв, { card-count }: { NAME($card) }
    }
place-open-reserve = Резерв, { card-count }, сверху вниз: { NAME($cards) }
place-pile =
    { $count ->
        [0] Стопка { $number }, пусто
       *[other] Стопка { $number }, { card-count }: { NAME($cards) }
    }
place-foundation =
    { $count ->
        [0] Основание { suit-name }, пусто, следующая карта: { rank-name }
        [13] Основание { suit-name }, { card-count }, собрано
       *[other] Основание { suit-name }, { card-count }, следующая карта: { rank-name }
    }

## Moves, as a screen reader tells them

moved-cards =
    { $riders ->
        [0] { NAME($card) }
        [one] { NAME($card) } и { $riders } карта сверху
        [few] { NAME($card) } и { $riders } карты сверху
       *[many] { NAME($card) } и { $riders } карт сверху
    }
move =
    { $move ->
        [turn] сдача из колоды
        [up] { NAME($card) } на основание
        [space] { moved-cards } в стопку { $pile }, на пустое место
       *[on] { moved-cards } в стопку { $pile }, на { NAME($onto, case: "acc") }
    }
choices-title = Какой ход?
say-moved = { move }.
say-sent-up = На основания: { NAME($cards) }.
say-picked = В руке: { NAME($card) }.
say-undone = Отменено: { move }.
say-redone = Повторено: { move }.
say-several =
    { $way ->
        [undone] Отменено
       *[redone] Повторено
    } ходов: { $count }.
say-turned = { fanned-cards }.
say-stock-empty = Колода пуста.
say-waste-back = Сброс вернулся в колоду. { place-stock }.
say-waste-top =
    { $card ->
        [none] Сброс: пусто.
       *[other] Сброс: { NAME($card) }.
    }
say-pile-top =
    { $card ->
        [none] Стопка { $number }: пусто.
       *[other] Стопка { $number }: { NAME($card) }.
    }
say-reserve = { place-reserve }.
say-base = База: { rank-name }.
say-needs =
    { $count ->
        [0] Основаниям больше ничего не нужно.
       *[other] Основания ждут: { NAME($cards, case: "acc") }.
    }
say-cards-up = Наверху { card-count }.
say-dealt = { $title }.
say-back = Снова на столе: { $title }.
say-restarted = Расклад начат заново.
say-no-move = { NAME($card) }: хода нет.
say-empty-place = Отсюда хода нет.
say-finishing = Партия доигрывается.
say-finish-stopped = Остановлено. Победа засчитана.
say-finish-undone = Отменено: доигрывание.
say-restart-undone = Отменено: начало заново.

## Refusals

kept-down = Карта { CARD($card) } остаётся внизу: на неё может лечь { CARD($other) }. Нажмите ещё раз, чтобы отправить её наверх.
refused-no-stock = Колода и сброс пусты.
refused-no-passes =
    { $count ->
        [one] Проходы кончились: по этим правилам разрешён { $count } проход колоды.
       *[other] Проходы кончились: по этим правилам разрешено { $count } прохода колоды.
    }
next-pass = Чтобы дойти до { CARD($card) }, придётся начать проход { $number } из { $limit }.
next-pass-yes = Начать проход
refused-part-of-pile = По этим правилам переносят только целую стопку.
refused-base-card = По этим правилам на базовую карту ничего не кладут.
refused-reserve = Из резерва можно брать только верхнюю карту.
refused-foundation = Основание { suit-name } ждёт { CARD($card) }.
refused-covered = { CARD($card) } не может уйти наверх, пока сверху лежит карта.
refused-back-down = Карту можно вернуть с основания только отменой хода.
refused-none-up = Сейчас ни одна карта не может уйти наверх.
refused-pile =
    { $count ->
        [1] На { CARD($card) } можно положить только { CARD($one) }.
        [4] На { CARD($card) } ложится только { rank-name } любой масти.
       *[2] На { CARD($card) } можно положить только { CARD($one) } или { CARD($other) }.
    }

## New game

new-title = Новая партия
new-play = Во что играть
new-other = Другие
new-game-listed = { $game } · { $note }
new-draw = Карт за одну сдачу
new-draw-3 = По 3
new-draw-1 = По 1
new-draw-note =
    { $draw ->
        [1] Гораздо легче
        [3] Гораздо труднее
       *[0] Как обычно
    }
new-kind = Сложность
new-random = Случайный
new-random-about = Случайный расклад может не сойтись. Расклад любого уровня сходится всегда.
new-graded-about = Расклад любого уровня всегда можно выиграть.
new-daily = На день
new-calendar = Календарь и прошлые дни
new-daily-about =
    { $count ->
        [0] Все три сходятся. Выиграйте сегодня любой, чтобы начать серию.
       *[other] Все три сходятся, и в серию идёт любая победа. Дней подряд: { $count }.
    }
new-more = Другие параметры
new-options-changed = изменено: { $count }
new-number = Номер расклада
new-any-number = Или ссылка, или 52 карты
new-deal = Раздать
new-searching = Ищу расклад, который сходится…
new-refused = Это раздать нельзя.
new-too-rare =
    { $wanted ->
        [easy] Лёгкие расклады
        [medium] Средние расклады
        [hard] Трудные расклады
       *[expert] Расклады для экспертов
    } при этих правилах слишком редки. Нажмите «Раздать», чтобы получить ближайший по уровню: { $nearest ->
        [easy] лёгкий.
        [medium] средний.
        [hard] трудный.
       *[expert] для экспертов.
    }
new-daily-played = Этот расклад дня уже сыгран, поэтому партия будет тренировочной.
new-none-winnable = Раздать не удалось: сходящийся расклад не найден, при этих правилах они редки. Выберите «Случайный» или другие правила.
new-daily-on-table = Сегодняшний расклад уже на столе. Кнопка «Раздать» вернёт вас к нему.
new-deal-on-table = Этот расклад уже на столе. Кнопка «Раздать» начнёт его заново.
new-deal-begun = Этот расклад вы уже начали. Кнопка «Раздать» вернёт вас к нему.
casino = Казино
casino-balance = Ваш баланс: { SIGNED($money) }.
casino-best-try = Оплачивается лучшая попытка в этом раскладе.
casino-this-game = Эта партия
casino-about = Деньги игрушечные: расклад стоит { $stake }, каждая карта наверху приносит { $prize }.
casino-passes =
    { $count ->
        [1] Один проход
       *[3] Три прохода
    }
casino-today =
    { $count ->
        [0] Сегодня по этим правилам партий ещё не было.
       *[other] Сегодня по этим правилам: { game-count }, итог { SIGNED($money) }.
    }
option-variant = Игра
option-passes = Проходы колоды
option-passes-value =
    { $value ->
        [0] Без лимита
       *[other] { $value }
    }
option-whole-piles = Переносить только целые стопки
option-no-build-on-base = Не класть на базовую карту
played-before = Этот расклад вы уже играли, так что эта партия — тренировка.

## The daily deals

calendar = Расклады дня
daily-state =
    { $state ->
        [won] Выигран
        [caught-up] Позже
        [tried] Попытка
       *[unplayed] Не сыгран
    }
daily-which = Какой расклад дня
menu-calendar-note = Ваш календарь и серия
calendar-earlier = Предыдущий месяц
calendar-later = Следующий месяц
calendar-day =
    { DATE($date) }, { $state ->
        [tried] была попытка
        [won] выигран
        [caught-up] выигран позже
        [future] ещё впереди
       *[unplayed] не сыгран
    }
calendar-won = Выигран
calendar-caught-up = Выигран позже
calendar-tried = Попытка
daily-streak = Дней подряд
daily-longest-streak = Рекорд дней подряд
daily-grade = Уровень этого расклада: { grade }.
daily-play =
    { $how ->
        [resume] Продолжить { DATE($date) }
        [practice] Переиграть { DATE($date) }
        [past] Сыграть за { DATE($date) }
       *[today] Сыграть сегодняшний
    }

## Sharing

share-what = Чем поделиться
share-text = Текст для отправки
share-result = Результат
share-deal = Расклад
share-position = Позиция
share-copy = Копировать
share-copied = Скопировано.
share-title = Canfield: { $title } ({ $rules })
in-moves =
    { $moves ->
        [one] за { $moves } ход
        [few] за { $moves } хода
       *[many] за { $moves } ходов
    }
share-won =
    { $par ->
        [0] Победа { in-moves }
       *[other] Победа { in-moves } (норма { $par })
    } · { CLOCK($time) } · { $how ->
        [practice] тренировка, не засчитана
        [alone] без помощи
       *[helped] с помощью
    }
share-bar = { $bar }

## The first game

lesson =
    { $step ->
        [base] Отправьте все карты наверх, на четыре основания. Туда при раздаче лёг J♥, поэтому в этой партии каждое начинается с валета: это база. Нажмите J♠.
        [reserve] Это была карта из резерва. Чаще всего проигрывают, не разобрав его, так что играйте из него при любой возможности. В стопках карты идут по убыванию, чередуясь по цвету: положите 8♦ на 9♣.
        [climb] Основания собирают в масть по возрастанию. Отправьте Q♥ наверх и следите за пустым местом.
        [refill] Резерв сразу заполнил место, как и всегда. Теперь отправьте наверх K♥.
        [corner] Основание не кончается на короле. Оно идёт по кругу, так что следующий — A♥.
        [wrap] Стопки тоже идут по кругу: король ложится на туза. Положите K♦ на A♣.
        [stock] Для 5♣ из резерва нужна красная шестёрка. Поищите её в колоде: каждое нажатие сдаёт по три карты.
        [waste] Из трёх карт можно взять только верхнюю, а 6♥ лежит под ней. Положите 7♠ на 8♦.
        [beneath] Взяв карту, вы освобождаете ту, что под ней. Положите 6♥ на 7♠.
        [seat] Теперь для 5♣ из резерва есть место. Искать такие места — главное в игре.
        [join] Можно перенести и целую стопку. Положите 9♣ с цепочкой на 10♦, и из резерва уйдёт ещё одна карта.
        [onward] Вот и все правила. Теперь разберите резерв: отправьте 2♥ наверх.
        [left] Отправьте { CARD($card) } наверх. Карт в резерве: { $count }.
        [done] Резерв разобран, остальное — дело техники. Нажмите «Доиграть» или закончите сами.
       *[astray] Так тоже можно. Играйте дальше как хотите или нажмите «Назад», чтобы вернуться к уроку.
    }
lesson-leave = Выйти из урока
lesson-back = Вернуться к своей партии
lesson-game-waits = Прежняя партия ждёт в меню, в разделе «Отложенные партии».

## Leaving a game

leaving-title = Выйти из этой партии?
leaving-stay = Играть дальше
leaving-lost = Партия на столе будет считаться проигранной.
leaving-won = Партия на столе будет считаться выигранной.
leaving-paid = Партия на столе завершится с итогом { SIGNED($money) }.
leaving-put-away = Партия на столе будет убрана.
leaving-copy = Её копия в отложенных партиях тоже будет завершена.
leaving-undo = Кнопка «Назад» в начале новой партии вернёт её.
undo-brings-back = «Назад» вернёт прошлую партию.
undo-takes-back-restart = «Назад» отменит «Заново».
redo-brings-back = Это прошлая партия. «Вперёд» вернёт к новой.
leaving-lost-yes = Сдать партию
leaving-won-yes = Закончить победой
leaving-paid-yes = Завершить партию
leaving-put-away-yes = Убрать партию
proposal-link =
    { $what ->
        [position] Эта ссылка открывает позицию: { $title } ({ $rules }).
       *[deal] Эта ссылка открывает: { $title } ({ $rules }).
    }
link-is-practice = Эти ходы пришли со ссылкой, так что эта партия — тренировка.
daily-ahead = Это не сегодняшний расклад дня, а расклад на { DATE($date) }
daily-too-early = День { DATE($date) } ещё не настал, поэтому это обычный расклад. Если сыграть его сейчас, раскладом дня он уже не засчитается.
proposal-daily = Откроется расклад дня за { DATE($date) } ({ $rules }).
proposal-replay = Начнётся заново, как тренировка: { $title } ({ $rules }).
proposal-play-on = Вы вернётесь к партии: { $title } ({ $rules }).
link-refused = Эту ссылку открыть нельзя.
menu-unfinished = Отложенные партии
menu-unfinished-note = Начаты и ещё не засчитаны
unfinished-title = Какая партия?
unfinished-several = Начато несколько партий, и каждая сохранена.
unfinished-note = Партия, которую вы не выберете, не считается проигранной. Она ждёт в меню, в отложенных партиях.
unfinished-on-table = На столе
unfinished-detail =
    Ходов: { $moves }, карт наверху: { $cards } · { $kind ->
        [practice] { $rules } · Тренировка
       *[counts] { $rules }
    }

## The end of a game, and the values of figures

win-title = Победа
ending-title = Партия окончена
ending-practice = Партия тренировочная и не засчитывается.
ending-daily = Сыграть расклад дня
ending-cards-up = Карт наверху
win-par = Ходов у решателя
win-streak = Побед подряд
badge-first-win = Первая победа
badge-best-time = Лучшее время
badge-fewest-moves = Меньше всего ходов
badge-longest-streak = Лучшая серия: { $count }
value-none = –
value-coming = …
value-share = { $part } из { $whole }
value-rate = { $rate } из { $count }
value-number = { SIGNED($number) }
value-percent = { $number } %
value-tenths = { $whole },{ $tenth }
value-time = { CLOCK($time) }
recent-lost = Наверху { $count } из 52

## Bad input

fault-not-an-object = Это не объект JSON.
fault-field-missing = Нет поля «{ $field }».
fault-field = Поле «{ $field }» не может быть равно { $text }.
fault-not-a-move = { $text } — не ход. Пишите draw или ход вида 7H:f или 7H:3.
fault-illegal-move = Ход { $text } там невозможен.
fault-deal-number = Номер расклада — целое число от 1 до { $last }, а не { $text }.
fault-deal-size = В раскладе 52 карты, а не { $count }.
fault-card-repeats =
    { $count ->
        [few] { $card } встречается { $count } раза.
       *[many] { $card } встречается { $count } раз.
    }
fault-cards-missing =
    { $count ->
        [1] Нет карты { $cards }.
       *[other] Нет карт { $cards }.
    }
fault-many-missing = Не хватает карт: { $count }, а другие повторяются.
fault-not-a-card =
    { $after ->
        [none] { $text } — не карта.
       *[other] { $text } после { $after } — не карта.
    }
fault-write-ten = Пишите A для туза и 10 или T для десятки.
fault-write-card = Пишите достоинство (A, от 2 до 10, J, Q, K), затем масть (C, D, H, S).
fault-option-value = Параметр { $option } должен быть равен { $allowed } или { $last }, а не { $text }.
fault-unseen = Чтобы играть здесь, нужны все карты расклада, без ??.
fault-face-up = Карта { $number } расклада лежит открыто, поэтому не может быть ??.
fault-bases-unseen = В этой игре четыре карты базы ({ rank-name }) вынимают из расклада, поэтому они не могут быть ??. Укажите их в любом месте.
fault-date = { $text } — не дата: пишите как 2030-12-31.
fault-link-long = Она длиннее 100 КБ.
fault-no-puzzle = В ней нет корректной задачи.
fault-link-no-deal = В ссылке должно быть что-то одно: deal=, cards= или daily=.
fault-link-twice = Параметр { $option } указан дважды.
fault-link-option = { $text } — не параметр ссылки.
fault-link-switch = У параметра { $option } не бывает значения.
fault-link-easy = Параметр easy бывает только вместе с daily=.

## Storage

saves-opening = Открываю сохранения…
saves-stuck = Хранилище браузера не отвечает. Canfield продолжает попытки.
saves-skip = Играть без сохранений
saves-opened = Сохранения открылись. Вот партия из них.
saves-went-on = Эта партия продолжилась в другой вкладке. Вот её текущая позиция.
open-elsewhere = Ваша партия открыта в другом окне.
play-here = Играть здесь
storage-journalled = Хранилище браузера заполнено или не отвечает. Пока оно не заработает, ходы сохраняются в небольшом запасном хранилище.
storage-failed = Canfield не может сохранять партии: хранилище браузера заблокировано или заполнено. Играть можно.
storage-unopened = Canfield не может ни сохранять как обычно, ни открыть прежние партии: хранилище браузера заблокировано или не отвечает. Играть можно.
storage-newer = Ваши сохранения созданы более новой версией Canfield и не тронуты. Эта версия не может сохранять партии; чтобы обновить её, перезагрузите страницу, когда будет сеть.
set-aside =
    { $record ->
        [settings] Сохранённые настройки не удалось прочитать. Они убраны, но не удалены.
        [practice] Записи о тренировках не удалось прочитать. Они убраны, но не удалены.
        [game] Сохранённую партию не удалось прочитать. Она убрана, но не удалена.
       *[other] Одну из прочих сохранённых партий не удалось прочитать. Она убрана, но не удалена.
    }
result-set-aside = Повреждённая запись о партии убрана, но не удалена.
keep-warning =
    { $browser ->
        [iphone] Safari может стереть партии после недели перерыва. Сохраните копию, выберите «Поделиться» → «На экран „Домой“» и импортируйте её там.
        [mac] Safari может стереть партии после недели перерыва. Сохраните копию, выберите «Файл» → «Добавить в Dock» и импортируйте её там.
       *[other] Этот браузер может стереть ваши партии, если ему не хватит места.
    }
keep-backup = Сохранить копию
keep-install = Установить

## Releases

update-ready = Готова новая версия Canfield.
update-now = Обновить
update-later = Позже
file-fault =
    { $cause ->
        [altered] Файл { $file } на этом сайте отличается от выпущенного.
       *[missing] Этот сайт не отдаёт файл { $file }.
    }
update-failed = Не удалось установить новую версию Canfield. { file-fault } Эта версия по-прежнему работает без сети.
offline-failed = Canfield не будет работать без сети. { file-fault } При подключении играть можно.

## Hints

turn-count =
    { $turns ->
        [few] { $turns } раза
       *[many] { $turns } раз
    }
what =
    { $action ->
        [run-on] { CARD($card) } с цепочкой
        [run-space] { CARD($card) } с цепочкой
        [reserve-up] { CARD($card) } из резерва
        [reserve-on] { CARD($card) } из резерва
        [reserve-space] { CARD($card) } из резерва
       *[other] { CARD($card) }
    }
whither =
    { $action ->
        [card-up] на основание
        [reserve-up] на основание
        [stock-up] на основание
        [card-space] на пустое место
        [run-space] на пустое место
        [reserve-space] на пустое место
        [stock-space] на пустое место
       *[card-on] на { CARD($onto) }
    }
hint-order =
    { $action ->
        [turn] Сдайте из колоды
       *[other]
            { $turns ->
                [0] Положите { what } { whither }
               *[other] Сдайте из колоды { turn-count } и положите { what } { whither }
            }
    }
hint-uncover = { hint-order }, чтобы открыть следующую карту.
hint-empty-reserve = { hint-order }, чтобы резерв опустел.
hint-refill = { hint-order }, чтобы место заняла карта { CARD($other) } из резерва.
hint-seat =
    { $whose ->
        [reserve] { hint-order }, чтобы затем положить { CARD($other) } из резерва на { CARD($seat) }.
        [pile] { hint-order }, чтобы затем положить { CARD($other) } на { CARD($seat) } и освободить стопку.
       *[table] { hint-order }, чтобы затем положить { CARD($other) } на { CARD($seat) }.
    }
hint-carries =
    { $whose ->
        [reserve] { hint-order }, чтобы положить сверху { CARD($other) } из резерва.
        [pile] { hint-order }, чтобы положить сверху { CARD($other) } и освободить стопку.
       *[table] { hint-order }, чтобы положить сверху { CARD($other) }.
    }
hint-follows =
    { $whose ->
        [reserve] { hint-order }, чтобы следом отправить { CARD($other) } из резерва.
       *[table] { hint-order }, чтобы следом отправить { CARD($other) }.
    }
hint-frees = { hint-order }, чтобы освободить { CARD($other) }.
hint-shift = { hint-order }, чтобы сдвинуть следующие карты и добраться до { CARD($other) }.
hint-reach = { hint-order }, чтобы добраться до { CARD($other) }.
hint-keep-in-reach = { hint-order }, чтобы в нужный момент добраться до { CARD($other) }.
hint-leads-to =
    { $where ->
        [up] { hint-order }, чтобы позже отправить { CARD($other) } наверх.
        [space] { hint-order }, чтобы позже положить { CARD($other) } на пустое место.
       *[on] { hint-order }, чтобы позже положить { CARD($other) } на { CARD($seat) }.
    }
hint-space-for = { hint-order }, чтобы освободить место для { CARD($other) }.
hint-space = { hint-order }, чтобы освободить место.
hint-points = { hint-order }: это ещё пять очков.
hint-saves-turns = { hint-order }: так сдач из колоды в плане будет на { $count } меньше.
hint-pays-later = { hint-order }: с этим ходом выигрывают чаще, чем без него.
hint-pays-cards = { hint-order }: так наверх обычно уходит больше карт.
hint-toward-win = { hint-order }: это шаг к верной победе.
hint-toward-cards = { hint-order }: по плану наверх ещё { card-count }.
hint-plain = { hint-order }.
hint-look =
    Сдайте из колоды: в ней ещё { card-count }, { $count ->
        [one] которую
       *[other] которые
    } вы не видели.
cards-expected =
    { $kind ->
        [exactly] { card-count }
       *[about] примерно { $whole },{ $tenth } карты
    }
hint-toward-reserve = Это помогает вывести { CARD($other) } из резерва.
hint-can-wait = { CARD($card) } подождёт, пока вы не узнаете больше.
hint-held-back = Придержите карту { CARD($card) }: на неё нужно положить { CARD($other) }.
hint-keeps-reach = Если взять { CARD($card) } сейчас, до { CARD($other) } будет не добраться.
hint-keeps-seat = Пока не трогайте { CARD($card) }: место на { CARD($seat) } нужно для { CARD($other) }.
hint-did-better = Обычно это лучше, чем сразу играть { CARD($card) }.
hint-expect = В итоге наверху будет { $cards }.
hint-undecided = Позиция слишком сложна для полного расчёта, так что может найтись ход лучше.
mark-turns = { CARD($card) } ↻{ $turns }
hint-show-plan = Показать план
hint-play-out = Разыграть
hint-armed = Нажмите ещё раз, чтобы сделать ход
thinking = Думаю…
hint-none = Полезных ходов нет.
hint-none-found = Полезный ход не найден, но позиция слишком сложна, чтобы знать наверняка.
hint-won = Партия выиграна.
solver-failed = Не удалось запустить решатель. Обновите страницу и повторите.
dead-end = Больше ни одна карта не может уйти наверх или покинуть резерв.
ending-winnable = Этот расклад можно выиграть, и разбор покажет как.
review-unwinnable = Этот расклад не сходится.
most-up =
    { $kind ->
        [reached] Вы подняли столько карт, сколько позволяет расклад: { $count }.
        [found] Расклад слишком сложен, чтобы просчитать его до конца. В лучшем найденном варианте наверху { card-count }.
       *[proved] При идеальной игре наверху { card-count }.
    }
finish-lost = Кнопка «Доиграть» пропала, потому что отсюда выиграть уже нельзя.
finish-undecided = Доиграть больше нельзя: позиция слишком сложна, и выигрыш не найден, хотя он может быть.

## The strip of seen cards

strip-label = Уже открытые карты колоды по порядку
strip-card =
    { $state ->
        [away] { NAME($card) }, не добраться
        [playable] { NAME($card) }, { turns-away }, можно сыграть
       *[reached] { NAME($card) }, { turns-away }
    }
turns-away =
    { $turns ->
        [0] уже сверху
        [one] через { $turns } сдачу
        [few] через { $turns } сдачи
       *[many] через { $turns } сдач
    }
strip-unseen = скрыто { $count }
strip-out-of-reach = До { CARD($card) } не добраться: ни одна сдача не оставит эту карту сверху.
strip-no-move = { CARD($card) } — { turns-away }, но положить эту карту некуда.
strip-taking =
    { $count ->
        [0] Если взять { CARD($card) }, новых доступных карт среди открытых не будет.
       *[other] Если взять { CARD($card) }, можно будет добраться до { CARD($cards) }.
    }
strip-shift =
    { $count ->
        [0] { $gained }
       *[other] { $gained } Пропадёт доступ к { CARD($cards) }.
    }
strip-key-playable = Есть ход
strip-key-reached = Доступна
strip-key-away = Недоступна

## Chances

chance =
    { $kind ->
        [exactly] { $percent } %
        [under] менее { $percent } %
        [over] более { $percent } %
       *[about] около { $percent } %
    }
figure-unknown = неизвестно
chance-to-win = Шанс на победу: { $chance }
chances-note =
    { $kind ->
        [won] Скрытых карт нет, и выиграть можно.
        [lost] Пути к победе не видно.
        [unknown] Позиция слишком сложна для расчёта, и неизвестно, можно ли выиграть.
       *[estimate] Так часто побеждает тот, кто с этого места следует советам, если судить по картам, которые вы видели.
    }
chances-cards = В итоге наверху будет { $cards }. Ходы упорядочены по этому числу.
chances-cards-unknown = Позиция слишком сложна, чтобы рассчитать, сколько карт может уйти наверх.
chances-best = Хороший ход
chances-worse = Хуже
chances-alike = Других примерно таких же ходов: { $count }.
chances-hinted = { hint-order } (совет)

## Can I still win?, and Review

verdict-waiting = Ищу путь к победе…
verdict =
    { $verdict ->
        [winnable] Да. Скрытые карты показывают, что отсюда можно выиграть.
        [unwinnable] Нет. Скрытые карты показывают, что отсюда выиграть нельзя.
       *[unknown] Выяснить не удалось, даже посмотрев скрытые карты.
    }
verdict-in-view =
    { $verdict ->
        [winnable] Да. Отсюда можно выиграть.
        [unwinnable] Нет. Отсюда выиграть нельзя.
       *[unknown] Выяснить не удалось.
    }
review-waiting = Ищу, где всё решилось…
review-close = Закрыть
review-watch = Смотреть
review-watch-win = Смотреть всю победу
review-try = Попробовать
review-return = К разбору
review-report = Итоги
review-moves = Все ходы
review-practise = Отработать привычку
review-play-on = Переиграть отсюда
review-next-moment = Далее
step-back = Назад
step-forward = Вперёд
play = Пуск
pause = Пауза
timeline = Ход партии
timeline-move =
    { $number ->
        [0] В начале
       *[other] После хода { $number } из { $count }
    }
timeline-chance = { $move } · шанс на победу { $chance }
timeline-lost = { $move } · проиграно, на вид { $chance }
walk-close = Закрыть вариант
walk-plan = План совета
walk-win = Вся победа
walk-plan-ends = Здесь план кончается.
walk-won = Вот один из способов выиграть.
walk-cards = Итого наверху { card-count }.
review-made =
    { $action ->
        [turn] Вы сдали из колоды.
       *[other]
            { $turns ->
                [0] Вы положили { what } { whither }.
               *[other] Вы сдали из колоды { turn-count } и положили { what } { whither }.
            }
    }
review-end = Здесь партия кончается: наверху { card-count }.
report-ended = Наверху { $count } из 52 карт.
report-won = Вы выиграли на ходу { $moves }.
report-par = У решателя ходов: { $par }.
report-winnable = Этот расклад можно было выиграть.
report-shares = На что ушёл ваш шанс
share-mistakes = Ошибки: { $percent } %
share-luck = Невезение: { $percent } %
report-moments = Главные моменты
report-others = Стоит взглянуть
report-waiting = Проверяю остальные ходы…
report-nothing = Заметных ошибок и невезения не было.
moment-title =
    { $kind ->
        [unlucky] Ход { $number }: невезение и проигрыш
        [lost] Ход { $number }: проигрыш
        [overlooked] Ход { $number }: просмотр
        [luck] Ход { $number }: не повезло
        [behind] Ход { $number }: можно было больше
        [onward] Выиграть ещё можно
       *[mistake] Ход { $number }: ошибка
    }
moment-fall = { $before } → { $after }
moment-reserve = Закрытые карты резерва, сверху вниз: { CARD($cards) }.
moment-was-lost = При таком расположении карт выиграть уже было нельзя.
moment-saved =
    { $when ->
        [tomorrow] Сохранено как задача на завтра.
       *[earlier] Сохранено как задача.
    }
instead =
    { $action ->
        [turn] сдать из колоды
       *[other]
            { $turns ->
                [0] положить { what } { whither }
               *[other] сдать из колоды { turn-count } и положить { what } { whither }
            }
    }
moment-behind = После хода { $number } пределом стало: наверху { card-count }.
moment-to-most = Зная все карты, нужно сначала { instead }, и в конце наверху будет { card-count }.
moment-better =
    { $kind ->
        [hindsight] Этот вариант можно найти, зная закрытые карты.
        [lost] Этот вариант сохраняет победу.
        [onward] Вот продолжение.
       *[other] Этот вариант лучше.
    }
line-step = { hint-order }.
point-frees-card = Так { CARD($card) } уходит из резерва.
point-frees-with = Карта { CARD($other) } нужна на шаге { $number }, чтобы освободить из резерва карту { CARD($card) }.
point-frees =
    { $count ->
        [1] { point-frees-card }
       *[other] Так из резерва уходит карт: { $count }.
    }
point-space = Так появляется пустое место.
point-too-soon = Ваш ход был сделан слишком рано: здесь это шаг { $number }.
point-look = Так вы увидите больше карт колоды, прежде чем решать.
point-keeps-win = После этого партию ещё можно выиграть.
moment-luck =
    { $card ->
        [stock] Карты, открывшиеся в колоде, снизили шанс на победу.
       *[other] В резерве открылась карта { CARD($card) }, и шанс на победу упал.
    }
moment-overlooked = С хода { $first } по ход { $last } был хороший ход, но вы его так и не сделали.
retry-next = Теперь нужно { instead }.
retry-watching = Новая попытка. Если ход лишит вас победы, вы узнаете, а совет покажет путь.
retry-news =
    { $news ->
        [lost] Отсюда уже не выиграть. Нажмите «Назад», чтобы вернуться на выигрышный путь.
        [unknown] Победа отсюда не найдена. Нажмите «Назад», чтобы вернуться на выигрышный путь.
        [was-lost] Выиграть уже нельзя, но этот путь лучше.
       *[other-way] Закрытые карты губят этот путь, но другой выигрывает.
    }
explore = Изучить
explore-about = Ходите как угодно и смотрите, как меняется шанс. Ваша партия не изменится.
explore-close = Закрыть вариант
habit =
    { $habit ->
        [aim] Играйте ради карты резерва
        [reach] Смотрите, как ход сдвигает колоду
        [space] Берегите пустое место
        [look] Сначала просмотрите колоду
        [last] Сначала берите последнюю полезную карту
       *[hold] Придержите карту как место для другой
    }
moment-habit = Здесь помогает привычка: «{ habit }».
cost-reach = Это закрывает доступ к { CARD($other) }.
cost-regroups = Это меняет тройки в колоде, и { CARD($other) } больше не оказывается сверху.
cost-reach-later = Это сдвигает колоду так, что в нужный момент до { CARD($other) } не добраться.
cost-twin = Туда подходит и { CARD($card) }, и если взять её, то в нужный момент можно будет добраться до { CARD($other) }.
cost-take-twin = Туда подходит и { CARD($card) }, и брать нужно её.
cost-needed-down = На пути к победе { CARD($card) } остаётся внизу, чтобы позже положить на неё карту.
cost-buried = Это накрывает карту { CARD($other) }, которая должна уйти наверх.
cost-seat = Это занимает место, нужное для { CARD($other) }.
cost-used-up = Это убирает карту, на которую нужно положить { CARD($other) }.
cost-space = Это не оставляет пустого места для { CARD($other) }.
cost-carrier = Это не оставляет в стопках места для карты { CARD($seat) }, на которую нужно положить { CARD($other) }.
cost-later =
    { $where ->
        [up] Это мешает вовремя отправить { CARD($other) } наверх.
        [space] Это мешает вовремя положить { CARD($other) } на пустое место.
       *[on] Это мешает вовремя положить { CARD($other) } на { CARD($seat) }.
    }
cost-blind = Это сдвигает остаток колоды, которого вы ещё не видели.
cost-playable = Это закрывает доступ к карте { CARD($other) }, для которой есть ход.
cost-filled = Это занимает пустое место, куда подошла бы любая карта.
cost-place = Так пропадает место на { CARD($seat) }, куда можно было положить { CARD($other) }.
cost-hidden-place = Так пропадает место на { CARD($seat) }, а оно может понадобиться закрытой карте.
cost-shift = Это закрывает доступ к { CARD($cards) }.
barrier-card = После вашего хода { CARD($card) } уже не уйдёт из резерва.
barrier-hidden = После вашего хода закрытая карта { CARD($card) } уже не уйдёт из резерва.
barrier-reserve = После вашего хода резерв уже не разобрать до конца.
barrier-count = После вашего хода максимум наверху — { card-count }.
review-blame =
    { $blame ->
        [mistake] Это ошибка: уже открытые карты подсказывали более сильный ход.
        [unknown] Поиск не завершён, поэтому неизвестно, подсказывали ли открытые карты ход сильнее.
       *[luck] Судя по уже открытым картам, этот ход почти не уступал лучшим, поэтому он считается невезением.
    }
lost-in-reserve =
    { $above ->
        [0] Верхняя карта резерва, { CARD($card) }, никогда не сможет его покинуть.
        [one] Карта { CARD($card) } лежит в резерве под { $above } картой и никогда не сможет его покинуть.
       *[other] Карта { CARD($card) } лежит в резерве под { $above } картами и никогда не сможет его покинуть.
    }
lost-after-reserve = Резерв можно разобрать, но тогда какая-то другая карта не попадёт наверх.
lost-every-line = Любой вариант кончается раньше, чем все карты окажутся наверху.
review-still-winnable = Отсюда ещё можно выиграть.
review-lost-between =
    { $winnable ->
        [0] В начале выиграть было можно, а после хода { $lost } уже нельзя. Какой ход всё решил, выяснить не удалось.
       *[other] После хода { $winnable } выиграть было можно, а после хода { $lost } уже нельзя. Какой ход всё решил, выяснить не удалось.
    }
review-undecided-after =
    { $winnable ->
        [0] В начале выиграть было можно. Оценить дальнейшие позиции не удалось.
       *[other] После хода { $winnable } выиграть было можно. Оценить дальнейшие позиции не удалось.
    }
review-undecided = Не выяснено: поиск не нашёл ни победы, ни доказательства, что её нет.
review-lost-by = После хода { $lost } партия уже была проиграна. Сходился ли расклад, не выяснено.
review-of-a-win = В выигранной партии нет хода, который привёл бы к проигрышу.

## Practice

puzzle-moves-from-here =
    { $count ->
        [one] Хватит одного хода картой.
       *[other] Хватит { $count } ходов картами.
    }
puzzle-moves =
    { $when ->
        [begun] Нужно ходов картами от начала: { $count }.
       *[start] { puzzle-moves-from-here }
    }
puzzle-free = Выведите { CARD($card) } из резерва: сыграйте эту карту или освободите стопку. { puzzle-moves }
puzzle-clear = Освободите место. { puzzle-moves }
puzzle-keep = Только один ход картой оставляет шанс на победу. Найдите его.
puzzle-better = Найдите здесь ход получше.
puzzle-long-way = Ваши ходы почти не вредят, но был путь короче.
puzzle-on-show = Решение — среди открытых карт.
puzzle-turn-hurts = После сдачи доступны уже другие карты.
puzzle-turn-back = «Назад» вернёт колоду.
puzzle-put-back = Колода возвращена на место.
puzzle-way-gone = После этого хода короткого пути к цели нет.
puzzle-worse = Шансов на победу стало меньше.
puzzle-lost = Выиграть больше нельзя.
puzzle-right =
    { $habit ->
        [none] Верно!
       *[other] Верно! { habit }.
    }
puzzle-trap = Ловушкой было { instead }.
puzzle-rating =
    { $way ->
        [up] Ваш рейтинг вырос до { $rating }.
       *[down] Ваш рейтинг снизился до { $rating }.
    }
puzzle-again = Ещё раз
puzzle-next = Дальше
puzzle-skip = Пропустить
puzzle-last = Прошлая
puzzle-leave = Выйти

## Practice’s first page

practice-rating = Ваш рейтинг
practice-rating-note = Рейтинг меняется с каждой задачей и определяет следующую. Рейтинг задачи зависит от того, как часто в ней ошибаются смоделированные игроки.
practice-start = Начать
practice-last = Прошлая задача
practice-due = Ошибок из ваших партий, с которых начнём: { $count }.
practice-later = Ошибок, отложенных на потом: { $count }.
practice-none-saved = Ошибки, найденные в разборе ваших партий, вернутся сюда задачами.
practice-habits = Или выберите привычку
practice-habits-note = Число показывает, на сколько партий из ста больше выигрывает с этой привычкой смоделированный игрок.
practice-solved = Решено недавно: { $solved } из { $count }.
practice-slips = Промахов в партиях: { $count }.
practice-untried = Ещё не пробовали.

## Export and import

backup-note = Ваши партии хранятся только в этом браузере. Экспорт записывает их все в файл; импорт добавляет партии к тем, что уже есть.
backup = Резервная копия
export = Экспорт
exporting = Идёт экспорт…
exported = В файл { $file } записаны настройки и { game-count }.
exported-unfinished = Кроме того, в файле есть неоконченные: { game-count }.
exported-part = В файл { $file } записаны партии этого сеанса. Более ранние партии не удалось получить из хранилища.
import = Импорт
importing = Идёт импорт…
imported = Импортировано новых партий: { $count }.
imported-better = Уже записанные здесь партии, у которых в файле результат лучше: { $count }.
imported-on-table = Партия из файла на столе.
imported-nothing-newer = В партии на столе уже есть все ходы из файла.
imported-already-ended = Начатая партия из файла здесь уже закончена.
imported-unfinished = Добавлено в отложенные партии: { $count }.
imported-settings =
    { $count ->
        [0] Настройки не изменились.
       *[other] Настройки, взятые из файла: { $settings }.
    }
import-refused = Ничего не импортировано.
fault-file-large = Файл больше 50 МБ.
fault-file-unreadable = Не удалось прочитать файл.
fault-not-json = Файл не в формате JSON или обрезан.
fault-not-an-export = Этот файл — не экспорт из Canfield.
fault-newer = Он создан более новой версией Canfield.
fault-no-room = В хранилище браузера не хватает места.
fault-storage = В хранилище браузера нельзя записывать.
fault-importer = Не удалось запустить импорт. Обновите страницу и повторите.
fault-in-log = Партия { $number } в его журнале непригодна.
fault-in-record =
    { $record ->
        [settings] Настройки в нём повреждены.
        [practice] Записи о тренировках в нём повреждены.
        [game] Начатая партия в нём повреждена.
       *[other] Одна из прочих партий в нём повреждена.
    }

## Statistics

statistics-label = Ваши результаты
statistics-rules = Правила
statistics-pending = Партия на столе будет учтена, когда вы её выиграете или оставите.
statistics-habit = Больше всего вам не хватает привычки «{ habit }». Промахов: { $count }.
statistics-running = С ней ваш баланс: { SIGNED($money) }.
statistics-more = Больше показателей
reset-open = Сбросить итоги…
reset-title = Сбросить итоги?
reset-all = Все правила
reset-cost = Будет стёрто: { game-count }, а также серии, рекорды и расклады дня.
reset-note = Начатые партии сохранятся. Остальное вернёт только импорт копии.
reset-yes = Сбросить
reset-refused = Ничего не сброшено.
resetting = Идёт сброс…
reset-done = Статистика сброшена.
figure-played = Сыграно
figure-won = Выиграно
figure-win-rate = Доля побед
figure-wins-alone = Побед без помощи
figure-wins-helped = Побед с помощью
figure-wins-straight = Побед без отмены ходов
figure-winnable = Выиграно из решаемых
figure-dailies = Выиграно раскладов дня
figure-average = Карт наверху в среднем
figure-streak = Текущая серия
figure-longest-streak = Лучшая серия
figure-best-score = Лучший счёт
figure-best-time = Лучшее время
figure-fewest-moves = Меньше всего ходов
figure-balance = Баланс казино
progress-title = Вы стали играть лучше?
progress-deals = Расклады
progress-earlier = Раньше
progress-recent = Теперь
progress-trend = Итог
progress-change =
    { $change ->
        [better] Лучше
        [worse] Хуже
        [level] Так же
       *[few] Мало игр
    }
progress-note = «Теперь» — доля побед в последних 20 партиях, «Раньше» — в предыдущих. Если партий меньше 40, они делятся пополам. Партии без уровня входят только в общую строку.
bands-title = Карт наверху за партию
band =
    { $low ->
        [52] { $high }
       *[other] { $low }–{ $high }
    }
band-spoken = карт { band }: { $games }
bands-chart = Партии по числу карт наверху. { $bands }.
balance-title = Динамика баланса
balance-chart = Баланс после каждой партии
balance-range = От { SIGNED($first) } до { SIGNED($last) }. Пунктир — это ноль.
recent-title = Последние партии
recent-won = Победа
recent-won-helped = Победа с помощью
recent-of-most = Наверху { $count }, предел — { $most }
recent-detail = { DATETIME($day, day: "numeric", month: "short") } · { SIGNED($score) } · { CLOCK($time) }

## Settings

setting-language = Язык
setting-language-name = язык
setting-language-note = Язык всех кнопок и сообщений.
setting-language-system = Как в браузере
settings-play = Игра
settings-table = Стол
settings-look = Цвета
settings-general = Общие
setting-new-game-name = выбор для новых партий
setting-felt = Сукно
setting-felt-name = сукно
setting-felt-note = «Ночь» — чёрный стол и приглушённые карты для темноты.
setting-felt-green = Зелёное
setting-felt-blue = Синее
setting-felt-wine = Бордо
setting-felt-slate = Серое
setting-felt-night = Ночь
setting-back = Рубашка
setting-back-name = рубашка
setting-back-note = Узор на закрытых картах.
setting-back-crimson = Кармин
setting-back-tide = Прилив
setting-back-fern = Листья
setting-theme = Светлый или тёмный
setting-theme-name = светлый или тёмный стол
setting-theme-note = Системная тема следует настройке устройства.
setting-theme-system = Система
setting-theme-light = Светлый
setting-theme-dark = Тёмный
setting-left-handed = Для левой руки
setting-left-handed-name = расположение для левой руки
setting-left-handed-note = Зеркально отражает стол и панель.
setting-four-colours = Масти четырёх цветов
setting-four-colours-name = масти четырёх цветов
setting-four-colours-note = Трефы синие, а бубны оранжевые.
setting-careful-taps = Осторожные нажатия
setting-careful-taps-name = осторожные нажатия
setting-careful-taps-note = Касание не отправит наверх карту, нужную другой.
setting-stock-strip = Показывать открытые карты колоды
setting-stock-strip-name = показ колоды
setting-stock-strip-note = Раскладывает уже виденные карты. Это считается помощью.
setting-sounds = Звуки и вибрация
setting-sounds-name = звуки
setting-sounds-note = Тихий звук при ходе и перезвон при победе.
setting-hide-figures = Скрыть время и очки
setting-hide-figures-name = скрытие времени и очков
setting-hide-figures-note = В статистику они всё равно попадают.
setting-shortcuts = Буквенные клавиши
setting-shortcuts-name = буквенные клавиши
setting-shortcuts-note = Отдельные клавиши: H — совет, N — новая партия.
setting-auto-up = Безопасные карты уходят наверх сами
setting-auto-up-name = отправка безопасных карт наверх
setting-auto-up-note = Карта уходит наверх, как только она больше не нужна.
setting-pick-up = Нажать, чтобы взять, и ещё раз — положить
setting-pick-up-name = взятие нажатием
setting-pick-up-note = Вторым касанием вы сами выбираете, куда класть.
setting-speed = Анимация
setting-speed-name = анимация
setting-speed-note = Как быстро летают карты.
setting-speed-normal = Обычная
setting-speed-fast = Быстрая
setting-speed-off = Нет

## Help

help-table-foundations = Основания
help-table-base =
    { $rank ->
        [T] 10
       *[other] { $rank }
    }
help-table-piles = Стопки
help-table-reserve = Резерв
help-table-stock = Колода
help-table-picture = Стол: четыре основания и база, стопки, а рядом друг с другом резерв, сброс и колода.
help-lesson-note = Урок учит игре Canfield «по 3».
help-rules = Правила: { $game }
help-next = Дальше: { $page }
help-topics = Разделы
help-page-hints = Подсказки
help-page-rules = Правила
help-foundations =
    { $rank ->
        [none] Отправьте все 52 карты наверх, на четыре *основания*. Карта, положенная туда при раздаче, задаёт *базу*: каждое основание начинают с карты того же достоинства и собирают в масть по возрастанию, причём за королём идёт туз.
       *[other] Отправьте все 52 карты наверх, на четыре *основания*. *База* всегда одна, { rank-name }, и все четыре её карты сразу лежат там. Основания собирают в масть по возрастанию, причём за королём идёт туз.
    }
help-foundations-caption = Черви, когда база — валет. Они кончаются десяткой.
help-piles =
    В { $count } *стопках* карты идут по убыванию, { $building ->
        [in-suit] в масть
        [any-suit] в любой масти
       *[alternate] чередуясь по цвету
    }, и тоже по кругу: король ложится на туза.
help-moving =
    { $moving ->
        [whole] На другую стопку можно перенести только стопку целиком. Последнюю карту стопки по-прежнему можно отправить наверх отдельно.
       *[runs] Переносить можно последнюю карту стопки, цепочку с её конца или всю стопку.
    }
help-not-on-base = На карту базового достоинства ничего класть нельзя.
help-piles-caption = Стопка, идущая по кругу.
help-reserve =
    { $lying ->
        [open] В *резерве* сначала { card-count }, все открыты, но играть можно только верхней.
       *[closed] В *резерве* сначала { card-count }, и верхней можно играть.
    }
help-spaces =
    { $spaces ->
        [stay] Сама она пустое место не занимает: туда можно положить всё, что разрешено переносить, а можно оставить его пустым.
       *[refill] Когда стопка пустеет, эта карта сразу занимает её место. Когда резерв разобран, на пустое место можно положить всё, что разрешено переносить.
    }
help-stock =
    { $draw ->
        [1] Из *колоды* сдают по одной карте в *сброс*. Брать можно только верхнюю.
       *[3] Из *колоды* сдают по три карты в *сброс*. Брать можно только верхнюю.
    }
help-passes =
    { $limit ->
        [0] Когда колода кончится, переверните сброс и начните снова, сколько угодно раз.
        [1] Колоду проходят только один раз: сброс не переворачивают.
       *[other] Когда колода кончится, переверните сброс. Всего колоду можно пройти { $limit } раза.
    }
help-stock-caption = Сыграйте шестёркой, и освободится девятка.
help-options = Отправлять карты наверх необязательно, а снять карту с основания нельзя. Нажав «Новая», затем «Другие параметры», можно ограничить проходы колоды, разрешить перенос только целых стопок или запретить класть на карту базового достоинства.
help-games = Игры
help-games-note = В окне новой партии вкладка *Другие* ведёт к родственным играм. У каждой своя статистика. В некоторых меньше четырёх уровней.
help-deals = Расклады
help-grades = Расклады уровней *Легко*, *Средне*, *Трудно* и *Эксперт* всегда сходятся. Уровень зависит от того, как часто их выигрывают смоделированные игроки. *Норма* — число ходов у решателя в коротком решении, найденном, когда видны все карты. *Случайный* расклад может не сойтись.
help-daily = Каждый день есть три *расклада дня*: лёгкий, по три карты и по одной. Они одни для всех и сходятся. Выиграйте любой в тот же день, чтобы продолжить серию. Прошедшие дни можно сыграть в календаре, но серию это не восстановит.
help-scoring = Очки
help-score = Колода стоит 52, а каждая карта на основании приносит 5. Вы начинаете с { SIGNED($start) }, выходите в плюс на 11-й карте, а при победе набираете 208. Деньги ненастоящие, а отмена ходов и советы бесплатны.
help-casino = *Казино* в окне новой партии ограничивает проходы колоды, как в старых казино. Ваш *баланс* стоит рядом со счётом и включает текущую партию. Коснитесь его, чтобы увидеть итог за сегодня. Ограничение из других параметров тоже даёт партию казино со своим балансом.
help-result = Партия засчитывается с первого хода. Её результат — лучшее, чего вы в ней достигли; он закрепляется, когда вы побеждаете или уходите к другой партии. Если вы вышли по ошибке, «Назад» в начале следующей партии вернёт её, и её ещё можно выиграть. Повторная игра более старого расклада — тренировка. «Назад» отменяет и «Заново».
help-controls = Управление
help-drag-key = Перенос
help-drag = Переносит карту или цепочку. Возможные места подсвечиваются.
help-tap-key = Нажатие
help-tap = Кладёт карту на основание, иначе в стопку, иначе на пустое место. Повторное нажатие перекладывает её в следующую стопку. Нажмите на свёрнутую часть длинной стопки, чтобы раскрыть её.
help-hold-key = Удержание
help-hold = На колоде — сдаёт до конца прохода. На основаниях — отправляет наверх всё, что можно; то же делает правый щелчок или `A`.
help-space-key = `Пробел`
help-space = Сдать из колоды.
help-tab-key = `Tab`, стрелки
help-tab = Переходить от места к месту.
help-enter-key = `Enter`
help-enter = Сыграть с этого места. Если ходов несколько, вы выбираете.
help-places-key = `W` `R` `1`–`{ $count }`
help-places = Сыграть из сброса, резерва или стопки.
help-base-key = `B`
help-base = Назвать базу и то, чего ждёт каждое основание.
help-buttons-key = `H` `C` `F` `N`
help-buttons = Совет, шансы, доиграть и новая партия.
help-review-keys-key = `←` `→` `M`
help-review-keys = В разборе: назад, вперёд и к следующему моменту. `Пробел` запускает или останавливает, `Esc` закрывает.
help-undo-key = `Ctrl` `Z`
help-undo = Отменить ход (`⌘` на Mac). Чтобы повторить его, добавьте `Shift` или нажмите `Ctrl` `Y`.
help-hint = *Совет* считает на несколько ходов вперёд, зная только карты, которые вы видели. Чтобы сделать ход, нажмите на его карту или ещё раз на «Совет». *Показать план* проводит по остальным ходам, а *Разыграть* появляется, когда план точно выигрывает.
help-hint-caption = Рамка отмечает карту, пунктир — куда её положить. Метка на колоде показывает, сколько сдач до нужной карты.
help-strip = *Показывать открытые карты колоды* в настройках выкладывает их так, как они выйдут. Нажмите на доступную, чтобы сразу дойти до неё.
help-strip-shift = Укажите на золотую или удерживайте её, чтобы увидеть, до каких карт можно будет добраться, если её взять.
help-strip-caption = До выступающих карт можно добраться. Золотыми можно ещё и сыграть.
help-chances = *Шансы* в меню оценивают, как часто отсюда побеждает хорошая игра. Они называют хороший ход, объясняют, чем хуже другие, и остаются открытыми во время игры. Закрытых карт они не видят.
help-chances-caption = Около 70 %: из десяти похожих партий выигрываются семь.
help-review = *Разбор* начинается с итогов: можно ли было выиграть, какая часть шанса ушла на ошибки и на невезение и какие моменты были главными. В каждом видно, чего стоил ваш ход, и есть путь получше: его можно посмотреть или попробовать. Передвиньте любую карту, чтобы *изучить* варианты. График основан на открытых картах и может оставаться высоким, когда закрытая карта уже всё решила.
help-mark-mistake = Ошибка, о которой предупреждали открытые карты
help-mark-luck = Невезение с открывшимися картами
help-mark-lost = Ход, после которого победы не осталось
help-mark-behind = В раскладе, который не сходится: где был упущен максимум карт
help-careful = *Осторожные нажатия* в настройках оставляют карту в стопках, пока она нужна там для карты, которую вы видели. Нажмите ещё раз или перетащите, чтобы всё же отправить её наверх.
help-careful-caption = Четвёрка могла бы уйти наверх, но тогда тройке некуда лечь.
help-auto-up = Настройка *Безопасные карты уходят наверх сами* забирает карту, только если на неё уже ничто не сможет лечь, и потому не лишает победы.
help-auto-up-base = Базовые карты обычно ждут вас: на них может лечь последняя карта масти.
help-pick-up = С настройкой *Нажать, чтобы взять, и ещё раз — положить* нажатие ничего не выбирает за вас, даже на карте из совета: первое поднимает карту, второе указывает место.
help-finish = *Доиграть* появляется, когда остались только очевидные ходы.
help-finish-early = Часто это происходит раньше: как только скрытых карт нет и победа несомненна.
help-finish-stays = Кнопка остаётся, пока выиграть можно. Если выйти из партии, пока эта кнопка видна, партия считается выигранной.
help-finish-caption = Кнопка занимает место резерва.
help-advice = *Ещё можно выиграть?* и разбор смотрят скрытые карты. Победа после них, а также с советом, шансами или показом колоды считается победой с помощью. Отмена ходов, осторожные нажатия и «Доиграть» — не помощь.
help-practice = *Тренировка* в меню даёт короткие задачи, для которых хватает открытых карт. Выберите привычку или доверьтесь рейтингу. Большинство ошибок из разбора возвращаются задачами на следующий день. Ваша партия тем временем ждёт.
help-tips = Советы
help-habits = В Canfield «по 3» смоделированный игрок без этих привычек выигрывает 7,0 % раскладов, а со всеми шестью — 31,1 %. Каждое число — сколько пунктов он теряет без этой привычки.
help-tip-reserve = Каждая карта резерва освобождается, только когда ушла лежащая на ней, поэтому сначала ищите ходы, разбирающие резерв.
help-tip-last-pass = Ищите ходы, прежде чем брать из колоды. В последнем проходе накрытая карта освободится, только если сыграть все карты над ней.
help-habits-elsewhere = Шесть привычек проверены при обычных правилах. Чтобы прочитать о них, выберите «По 3» в списке вверху.
help-habit-gain = +{ $whole },{ $tenth }
help-habit =
    { $habit ->
        [aim] Ищите на три хода вперёд, как её вывести, и начинайте с этих ходов. Для семёрки в резерве положите восьмёрку на девятку.
        [reach] Взятая карта сдвигает все следующие. Выбирайте ход, после которого больше игры.
        [space] Когда резерв разобран, пустое место примет любую карту. Занимайте его, только если скоро освободите другое.
        [look] Просмотрите её, прежде чем делать первый попавшийся ход. Место может оказаться нужнее карте, идущей позже.
        [last] Из двух полезных карт берите дальнюю. Ближняя снова выйдет в следующем проходе.
       *[hold] Пятёрка может уйти наверх, но она нужна четвёрке. Отправьте её позже.
    }
help-tip-undo = Если не хватило совсем чуть-чуть, отмените ходы и попробуйте иначе. Так учатся быстрее всего.
help-odds = Вероятности
help-odds-players = «Кэнфилд» труднее «Косынки», и некоторые расклады не сходятся вовсе. В игре «по 3» одна победа из десяти — достойно, а мастера говорят об одной из трёх. «По 1» гораздо мягче.
help-odds-solver = Видя все карты, наш решатель доказал, что сходится такая доля раскладов (в каждом случае не менее 10 000):
help-odds-rules = Правила
help-odds-winnable = Сходится
help-odds-rate = { $whole },{ $tenth } %
help-odds-draw-1 = По 1
help-odds-draw-3 = По 3
help-odds-no-base = По 3, не класть на базовую карту
help-odds-three-passes = По 3, три прохода
help-odds-two-passes = По 3, два прохода
help-odds-hint = Совет не видит скрытых карт. В Canfield точное следование советам дало 79,5 % побед в игре «по 3» и 97,9 % в игре «по 1».
help-odds-wager = В казино беспечная игра теряет за партию около 11 в игре «по 1» и 19 в игре «по 3». По советам в игре «по 1» всё ещё теряется около 5, а игра «по 3» приносит около 2.
help-odds-why = Почему же люди выигрывают в лучшем случае одну партию из трёх? Совет помнит всю колоду и вычисляет, какую карту взять, чтобы добраться до другой. К тому же он пропускает большинство возможных ходов, пока те не помогают резерву. Люди играют то, что видят, и каждый такой ход занимает место или сдвигает колоду. Обоим умениям можно научиться: включите показ колоды и разбирайте проигрыши.
help-history = История
help-history-canfield = Пасьянс назван в честь Ричарда А. Кэнфилда (1855–1914), державшего казино на Манхэттене, а с 1894 года в Саратога-Спрингс. Рассказывают, хотя это, возможно, лишь легенда, что он продавал колоду за 52 (или 50) доллара и платил по 5 за каждую карту наверху — к выгоде заведения.
help-history-demon = Пасьянс старше этого названия. Мэри Уитмор Джонс опубликовала его в 1891 году как Demon Patience, и в Британии он до сих пор «Демон». В некоторых книгах «Кэнфилдом» называют «Косынку».
help-about = Об игре
help-about-app = Бесплатно, без учётной записи, рекламы и слежки. Работает без сети, а команда браузера «Установить» или «На экран „Домой“» делает из игры приложение. Фигуры нарисовал Адриан Кеннард.
help-licences = Лицензии
help-foundations-picture = Валет, дама, король, туз и двойка червей
help-piles-picture = Стопка: { NAME($cards) }
help-stock-picture = Сброс: шестёрка пик, ниже девятка бубен, ниже четвёрка треф
help-hint-picture = Совет: сверху { NAME($card) }, под ней { NAME($onto) }
help-strip-picture = Девять карт в трёх группах, последняя в каждой отмечена
help-chances-picture = Семь точек из десяти золотые
help-review-picture = Линия, которая падает у каждой из трёх меток
