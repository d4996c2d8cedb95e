### Japanese. Model-translated, and not yet checked by a native speaker.
###
### 山札: stock. 捨て札: waste. 予備札: reserve. 組札: foundation. 列: pile. 基準: base rank. 配札: deal.

## Cards

language-name = 日本語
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
card-name = { suit-name }の{ rank-name }
rank-name =
    { $rank ->
        [A] エース
        [T] 10
        [J] ジャック
        [Q] クイーン
        [K] キング
       *[other] { $rank }
    }
suit-name =
    { $suit ->
        [C] クラブ
        [D] ダイヤ
        [H] ハート
       *[S] スペード
    }

## The page

app-name = Canfield
app-title = Canfield ソリティア
app-description = ソリティア「キャンフィールド」(デーモン)。無料、オフライン対応、アカウントも追跡もなし。
not-loaded = Canfieldを読み込めませんでした。JavaScriptとWebAssembly、初回は通信も必要です。
engine-failed = ゲームを読み込めませんでした。保存データは無事です。({ $cause })
unsupported = このブラウザでは動きません。古すぎるか、WebAssemblyが無効です。次のいずれか以降が必要です: { $browsers }。更新するか、別のブラウザで開いてください。
try-again = 再試行
welcome = 初めてですか？2分で覚えられます。
learn = 遊びながら覚える
share = 共有
how-to-play = 遊び方
ok = OK
cancel = キャンセル
close = 閉じる
score = 得点
balance = 収支
moves = 手数
time = 時間
toolbar = ゲーム
menu = メニュー
menu-sound = サウンド
menu-help-note = ルール、操作、コツなど
chances = 勝つ見込み
menu-chances-note = これまでに見たカードから
menu-verdict = まだ勝てる？
menu-verdict-note = 隠れたカードも見ます
menu-review-note = ミス、不運、より良い手順
menu-practice-note = 短い問題と、自分のミスの復習
statistics = 成績
new = 新規
undo = 戻す
redo = 進む
restart = 最初から
hint = ヒント
review = 振り返り
replay = もう一度
settings = 設定
full-screen = 全画面表示
full-screen-off = 全画面表示を終了
finish-game = 自動で仕上げ
stop = 停止
see-result = 結果を見る
deal-again = もう一度配る

## Deals and rules

title-daily = 日替わり
title-daily-of = 日替わり { DATE($date) }
title-easy-daily-of = 初級の日替わり { DATE($date) }
title-date = { DATE($date) }
title-lesson = 初めてのゲーム
title-graded = { grade } 配札{ $number }
title-grade =
    { $grade ->
        [easy] 初級の配札
        [medium] 中級の配札
        [hard] 上級の配札
       *[expert] 達人の配札
    }
grade =
    { $grade ->
        [easy] 初級
        [medium] 中級
        [hard] 上級
        [expert] 達人
       *[all] すべて
    }
title-with-grade = { $title } · { grade }
title-number = 配札{ $number }
title-custom = 指定の配札
title-practice = 練習
title-puzzle = 問題(レート{ $rating })
title-own-puzzle = あなたのゲームから
rules-name = { $options }
rules-variant =
    { $value ->
        [storehouse] ストアハウス
        [superior] スペリオル
        [rainbow] レインボー
        [chameleon] カメレオン
       *[canfield] Canfield
    }
variant-note =
    { $value ->
        [storehouse] 2は最初から組札に。列は同じマークで重ねます。
        [superior] 予備札は表向きで、空いた列は空いたままです。
        [rainbow] 列はマークを問わず重ねます。
        [chameleon] 列は3つだけで、マークを問わず重ねます。
       *[canfield] 定番。列は赤黒交互に重ねます。
    }
rules-draw = { $value }枚めくり
rules-passes =
    { $value ->
        [0] 周回無制限
       *[other] { $value }周まで
    }
rules-whole-piles = 列全体の移動のみ
rules-no-build-on-base = 基準札に重ねない

## The table

table = テーブル
table-label = テーブル。基準は{ rank-name }です。
table-base = 基準
table-stock = 山札 { $count }
table-waste = 捨て札
table-reserve = 予備札 { $count }
table-pass = { $number }/{ $limit }周
stock-state =
    { $count ->
        [0] 山札、なし
       *[other] 山札、{ $count }枚
    }
place-stock =
    { $limit ->
        [0] { stock-state }
       *[other] { stock-state }、{ $limit }周中{ $number }周目
    }
fanned-cards =
    { $fanned ->
        [1] { NAME($top) }
        [2] { NAME($top) }、その下に{ NAME($second) }
       *[3] { NAME($top) }、その下に{ NAME($second) }、その下に{ NAME($third) }
    }
place-waste =
    { $count ->
        [0] 捨て札、なし
       *[other] 捨て札、{ $count }枚: { fanned-cards }
    }
place-reserve =
    { $count ->
        [0] 予備札、なし
       *[other] 予備札、{ $count }枚: { NAME($card) }
    }
place-open-reserve = 予備札、{ $count }枚、上から順に: { NAME($cards) }
place-pile =
    { $count ->
        [0] { $number }列目、空き
       *[other] { $number }列目、{ $count }枚: { NAME($cards) }
    }
place-foundation =
    { $count ->
        [0] { suit-name }の組札、なし、次は{ rank-name }
        [13] { suit-name }の組札、{ $count }枚、完成
       *[other] { suit-name }の組札、{ $count }枚、次は{ rank-name }
    }

## Moves, as a screen reader tells them

moved-cards =
    { $riders ->
        [0] { NAME($card) }
       *[other] { NAME($card) }とその上の{ $riders }枚
    }
move =
    { $move ->
        [turn] 山札をめくる
        [up] { NAME($card) }を組札へ
        [space] { moved-cards }を空いた{ $pile }列目へ
       *[on] { moved-cards }を{ $pile }列目の{ NAME($onto) }の上へ
    }
choices-title = どの手にしますか？
say-moved = { move }。
say-sent-up = 組札に上げました: { NAME($cards) }。
say-picked = { NAME($card) }を持ちました。
say-undone = 戻しました: { move }。
say-redone = 進めました: { move }。
say-several =
    { $way ->
        [undone] 戻しました
       *[redone] 進めました
    }: { $count }手。
say-turned = { fanned-cards }。
say-stock-empty = 山札がなくなりました。
say-waste-back = 捨て札を戻しました。{ place-stock }。
say-waste-top =
    { $card ->
        [none] 捨て札: なし。
       *[other] 捨て札: { NAME($card) }。
    }
say-pile-top =
    { $card ->
        [none] { $number }列目: 空き。
       *[other] { $number }列目: { NAME($card) }。
    }
say-reserve = { place-reserve }。
say-base = 基準は{ rank-name }です。
say-needs =
    { $count ->
        [0] 組札に必要なカードはもうありません。
       *[other] 組札に次に必要なカード: { NAME($cards) }。
    }
say-cards-up = 組札は{ $count }枚です。
say-dealt = { $title }。
say-back = { $title }をテーブルに戻しました。
say-restarted = この配札の最初に戻りました。
say-no-move = { NAME($card) }は動かせません。
say-empty-place = ここから動かせる手はありません。
say-finishing = 自動で仕上げます。
say-finish-stopped = 停止しました。勝ちは記録済みです。
say-finish-undone = 戻しました: 自動で仕上げ。
say-restart-undone = 戻しました: 最初から。

## Refusals

kept-down = { CARD($other) }を重ねられるので、{ CARD($card) }は場に残します。もう一度タップすると組札に上がります。
refused-no-stock = 山札も捨て札もありません。
refused-no-passes = もうめくれません。このルールでは山札は{ $count }周までです。
next-pass = { CARD($card) }までめくると、全{ $limit }周のうち{ $number }周目に入ります。
next-pass-yes = 次の周に入る
refused-part-of-pile = このルールでは、列全体をまとめてしか動かせません。
refused-base-card = このルールでは、基準札には何も重ねられません。
refused-reserve = 予備札で使えるのは一番上だけです。
refused-foundation = { suit-name }の組札に次に必要なのは{ CARD($card) }です。
refused-covered = { CARD($card) }は上にカードがある間は上げられません。
refused-back-down = 組札のカードは、「戻す」以外では戻せません。
refused-none-up = 今、組札に上げられるカードはありません。
refused-pile =
    { $count ->
        [1] { CARD($card) }に重ねられるのは{ CARD($one) }だけです。
        [4] { CARD($card) }に重ねられるのは{ rank-name }だけです(マークは問いません)。
       *[2] { CARD($card) }に重ねられるのは{ CARD($one) }か{ CARD($other) }だけです。
    }

## New game

new-title = 新しいゲーム
new-play = 遊ぶゲーム
new-other = その他
new-game-listed = { $game } · { $note }
new-draw = 一度にめくる枚数
new-draw-3 = 3枚めくり
new-draw-1 = 1枚めくり
new-draw-note =
    { $draw ->
        [1] ずっと簡単
        [3] ずっと難しい
       *[0] 標準
    }
new-kind = 難易度
new-random = ランダム
new-random-about = ランダムでは勝てないこともあります。難易度を選べば必ず勝ち筋があります。
new-graded-about = 難易度を選んだ配札には、必ず勝ち筋があります。
new-daily = 日替わり
new-calendar = カレンダーと過去の配札
new-daily-about =
    { $count ->
        [0] 3つとも勝ち筋があります。今日どれかに勝つと連続記録が始まります。
       *[other] 3つとも勝ち筋があり、どれに勝っても記録は続きます。現在{ $count }日連続です。
    }
new-more = 詳細設定
new-options-changed = { $count }件変更
new-number = 配札番号
new-any-number = リンクや52枚でも可
new-deal = 配る
new-searching = 勝てる配札を探しています…
new-refused = それは配れません。
new-too-rare =
    このルールでは{ $wanted ->
        [easy] 初級
        [medium] 中級
        [hard] 上級
       *[expert] 達人
    }の配札がほとんどありません。「配る」を押すと、最も近い{ $nearest ->
        [easy] 初級
        [medium] 中級
        [hard] 上級
       *[expert] 達人
    }を配ります。
new-daily-played = この日替わりはプレイ済みなので、練習になります。
new-none-winnable = 配れません。このルールでは勝てる配札が少なく、見つかりませんでした。「ランダム」を選ぶか、ルールを変えてください。
new-daily-on-table = 今日の日替わりはテーブルにあります。「配る」で戻ります。
new-deal-on-table = その配札はテーブルにあります。「配る」で最初からやり直します。
new-deal-begun = その配札はプレイ中です。「配る」で戻ります。
casino = カジノ
casino-balance = 収支は{ SIGNED($money) }です。
casino-best-try = この配札での最高の結果が精算されます。
casino-this-game = 今回
casino-about = 仮想のお金です。1回{ $stake }で、組札に上げた1枚ごとに{ $prize }戻ります。
casino-passes =
    { $count ->
        [1] 1周まで
       *[3] 3周まで
    }
casino-today =
    { $count ->
        [0] 今日はこのルールでまだ遊んでいません。
       *[other] 今日のこのルールの収支は、{ $count }ゲームで{ SIGNED($money) }です。
    }
option-variant = ゲーム
option-passes = 山札の周回数
option-passes-value =
    { $value ->
        [0] 無制限
       *[other] { $value }
    }
option-whole-piles = 列全体の移動のみ
option-no-build-on-base = 基準札には重ねない
played-before = この配札はプレイ済みなので、このゲームは練習です。

## The daily deals

calendar = 日替わりの配札
daily-state =
    { $state ->
        [won] 勝利
        [caught-up] 後日勝利
        [tried] 挑戦済み
       *[unplayed] 未プレイ
    }
daily-which = その日の配札
menu-calendar-note = カレンダーと連続記録
calendar-earlier = 前の月
calendar-later = 次の月
calendar-day =
    { DATE($date) }、{ $state ->
        [tried] 挑戦済み
        [won] 勝利
        [caught-up] 後日勝利
        [future] まだ先の日
       *[unplayed] 未プレイ
    }
calendar-won = 勝利
calendar-caught-up = 後日勝利
calendar-tried = 挑戦済み
daily-streak = 連続日数
daily-longest-streak = 最長の連続日数
daily-grade = この配札の難易度: { grade }。
daily-play =
    { $how ->
        [resume] { DATE($date) }の続き
        [practice] { DATE($date) }をもう一度
        [past] { DATE($date) }に挑戦
       *[today] 今日の配札で遊ぶ
    }

## Sharing

share-what = 共有するもの
share-text = 共有する文
share-result = 結果
share-deal = 配札
share-position = 局面
share-copy = コピー
share-copied = コピーしました。
share-title = Canfield: { $title }({ $rules })
share-won =
    { $par ->
        [0] { $moves }手で勝利
       *[other] { $moves }手で勝利(パー{ $par })
    }・{ CLOCK($time) }・{ $how ->
        [practice] 練習(記録なし)
        [alone] 助けなし
       *[helped] 助けあり
    }
share-bar = { $bar }

## The first game

lesson =
    { $step ->
        [base] すべてのカードを4つの組札に上げます。組札にJ♥が配られたので、このゲームではどの組札もジャックから始まります。これが基準です。J♠をタップしてください。
        [reserve] いまのは予備札のカードです。負けるゲームの多くは予備札が残って終わるので、出せるときは出しましょう。列には赤黒交互に、1つずつ小さい数を重ねます。8♦を9♣の上に置いてください。
        [climb] 組札には同じマークで、1つずつ大きい数を重ねます。Q♥を上げて、空いた場所に注目してください。
        [refill] 空いた列には、必ずすぐに予備札が入ります。次はK♥を上げてください。
        [corner] 組札はキングで終わりません。一周してつながるので、次はA♥です。
        [wrap] 列も一周してつながり、エースの上にキングを置けます。K♦をA♣の上に置いてください。
        [stock] 予備札の5♣には赤の6が必要です。山札をタップして探しましょう。山札は3枚ずつめくります。
        [waste] 3枚のうち使えるのは一番上だけで、6♥はその下です。7♠を8♦の上に置いてください。
        [beneath] 1枚取ると、その下が使えます。6♥を7♠の上に置いてください。
        [seat] これで予備札の5♣の置き場所ができました。この場所探しが、このゲームの要です。
        [join] 列全体を動かすこともできます。9♣から先をまとめて10♦の上に置くと、予備札がもう1枚出ます。
        [onward] ルールは以上です。予備札をなくしましょう。2♥を上げてください。
        [left] { CARD($card) }を上げてください。予備札は残り{ $count }枚です。
        [done] 予備札がなくなり、あとは簡単な手だけです。「自動で仕上げ」を押すか、自分で最後まで進めてください。
       *[astray] その手もルール上は問題ありません。自由に続けるか、「戻す」でレッスンに戻ってください。
    }
lesson-leave = レッスンをやめる
lesson-back = 元のゲームに戻る
lesson-game-waits = 前のゲームは、メニューの「中断中のゲーム」にあります。

## Leaving a game

leaving-title = このゲームをやめますか？
leaving-stay = 続ける
leaving-lost = テーブルのゲームは負けとして記録されます。
leaving-won = テーブルのゲームは勝ちとして記録されます。
leaving-paid = テーブルのゲームは{ SIGNED($money) }で終了します。
leaving-put-away = テーブルのゲームは片付けられます。
leaving-copy = 「中断中のゲーム」にある同じゲームも一緒に終わります。
leaving-undo = 次のゲームの最初で「戻す」を押すと復帰できます。
undo-brings-back = 「戻す」で前のゲームに復帰できます。
undo-takes-back-restart = 「戻す」で「最初から」を取り消せます。
redo-brings-back = 前のゲームに戻りました。「進む」で新しいゲームに復帰できます。
leaving-lost-yes = このゲームを諦める
leaving-won-yes = 勝ちとして終える
leaving-paid-yes = このゲームを終える
leaving-put-away-yes = 片付ける
proposal-link =
    { $what ->
        [position] このリンクは{ $title }({ $rules })の局面を開きます。
       *[deal] このリンクは{ $title }({ $rules })を開きます。
    }
link-is-practice = ここまでの手はリンクに含まれていたものなので、このゲームは練習です。
daily-ahead = これは今日ではなく、{ DATE($date) }の日替わりです。
daily-too-early = { DATE($date) }はまだ先なので、これは通常の配札です。いま遊ぶと、その日の日替わりとしては記録されません。
proposal-daily = { DATE($date) }の日替わり({ $rules })を開きます。
proposal-replay = { $title }({ $rules })を練習として最初から始めます。
proposal-play-on = { $title }({ $rules })に戻ります。
link-refused = そのリンクは使えません。
menu-unfinished = 中断中のゲーム
menu-unfinished-note = 保留中で、成績には未反映
unfinished-title = どのゲームにしますか？
unfinished-several = 進行中のゲームが複数あります。どれも保存されています。
unfinished-note = 選ばなかったゲームは負けになりません。メニューの「中断中のゲーム」に残ります。
unfinished-on-table = テーブル上
unfinished-detail =
    { $moves }手、組札{ $cards }枚・{ $kind ->
        [practice] { $rules }・練習
       *[counts] { $rules }
    }

## The end of a game, and the values of figures

win-title = 勝ちました
ending-title = ゲーム終了
ending-practice = 練習なので記録されません。
ending-daily = 今日の日替わりを遊ぶ
ending-cards-up = 上げた枚数
win-par = ソルバーの手数
win-streak = 連勝
badge-first-win = 初勝利
badge-best-time = 最短時間
badge-fewest-moves = 最少手数
badge-longest-streak = 最長連勝: { $count }
value-none = –
value-coming = …
value-share = { $part }/{ $whole }
value-rate = { $count }回中{ $rate }
value-number = { SIGNED($number) }
value-percent = { $number }%
value-tenths = { $whole }.{ $tenth }
value-time = { CLOCK($time) }
recent-lost = 52枚中{ $count }枚

## Bad input

fault-not-an-object = JSONオブジェクトではありません。
fault-field-missing = 項目「{ $field }」がありません。
fault-field = 項目「{ $field }」に{ $text }は使えません。
fault-not-a-move = { $text }は手の表記ではありません。draw、または7H:fや7H:3のように書いてください。
fault-illegal-move = { $text }は、その局面では使えない手です。
fault-deal-number = 配札番号は1から{ $last }までの整数です。{ $text }は使えません。
fault-deal-size = 配札は52枚です。{ $count }枚ではありません。
fault-card-repeats = { $card }が{ $count }回出てきます。
fault-cards-missing = { $cards }の{ $count }枚がありません。
fault-many-missing = { $count }枚が足りず、ほかに重複があります。
fault-not-a-card =
    { $after ->
        [none] { $text }はカードではありません。
       *[other] { $after }の次の{ $text }はカードではありません。
    }
fault-write-ten = エースはA、10は10またはTと書いてください。
fault-write-card = 数(A、2〜10、J、Q、K)に続けてマーク(C、D、H、S)を書いてください。
fault-option-value = オプション{ $option }は{ $allowed }か{ $last }です。{ $text }は使えません。
fault-unseen = ここで遊ぶには、??のない、すべてのカードがそろった配札が必要です。
fault-face-up = 配札の{ $number }枚目は表向きなので、??にはできません。
fault-bases-unseen = このゲームでは{ rank-name }を4枚とも配札から抜くので、??にはできません。どこかに4枚とも書いてください。
fault-date = { $text }は日付ではありません。2030-12-31のように書いてください。
fault-link-long = 100 KBを超えています。
fault-no-puzzle = 成立する問題を指していません。
fault-link-no-deal = リンクにはdeal=、cards=、daily=のどれか1つが必要です。
fault-link-twice = オプション{ $option }が2回指定されています。
fault-link-option = { $text }はリンクのオプションではありません。
fault-link-switch = オプション{ $option }に値は付けられません。
fault-link-easy = オプションeasyはdaily=と一緒にしか使えません。

## Storage

saves-opening = 保存データを開いています…
saves-stuck = ブラウザの保存領域が応答しません。再試行を続けています。
saves-skip = 保存データなしで遊ぶ
saves-opened = 保存データを開きました。保存されていたゲームはこちらです。
saves-went-on = このゲームは別のタブで進みました。現在の局面はこちらです。
open-elsewhere = ゲームは別のウィンドウで開かれています。
play-here = ここで続ける
storage-journalled = ブラウザの保存領域がいっぱいか、応答しません。復旧するまで、手は小さな予備領域に保存します。
storage-failed = 保存できません。ブラウザの保存領域が使えないか、いっぱいです。プレイは続けられます。
storage-unopened = 通常の保存も、以前のゲームを開くこともできません。ブラウザの保存領域が使えないか、応答しません。プレイは続けられます。
storage-newer = 保存データはより新しいバージョンのものなので、変更していません。このバージョンでは保存できません。オンラインで再読み込みして更新してください。
set-aside =
    { $record ->
        [settings] 保存された設定を読めなかったため、退避しました。
        [practice] 練習の記録を読めなかったため、退避しました。
        [game] 保存されたゲームを読めなかったため、退避しました。
       *[other] ほかの保存されたゲームを1つ読めなかったため、退避しました。
    }
result-set-aside = 壊れたゲームの記録を退避しました。
keep-warning =
    { $browser ->
        [iphone] Safariは、1週間使わないとゲームを消すことがあります。バックアップを保存し、「共有」→「ホーム画面に追加」のあと、そこで読み込んでください。
        [mac] Safariは、1週間使わないとゲームを消すことがあります。バックアップを保存し、「ファイル」→「Dockに追加」のあと、そこで読み込んでください。
       *[other] このブラウザは、容量が足りなくなるとゲームを消すことがあります。
    }
keep-backup = バックアップを保存
keep-install = インストール

## Releases

update-ready = Canfieldの新しいバージョンがあります。
update-now = 更新
update-later = 後で
file-fault =
    { $cause ->
        [altered] このサイトの{ $file }は、公開されたものと異なります。
       *[missing] このサイトに{ $file }がありません。
    }
update-failed = 新しいバージョンをインストールできませんでした。{ file-fault }今のバージョンは引き続きオフラインで動きます。
offline-failed = オフラインでは動きません。{ file-fault }接続中は遊べます。

## Hints

what =
    { $action ->
        [run-on] { CARD($card) }から先をまとめて
        [run-space] { CARD($card) }から先をまとめて
        [reserve-up] 予備札の{ CARD($card) }を
        [reserve-on] 予備札の{ CARD($card) }を
        [reserve-space] 予備札の{ CARD($card) }を
       *[other] { CARD($card) }を
    }
whither =
    { $action ->
        [card-up] 組札に
        [reserve-up] 組札に
        [stock-up] 組札に
        [card-space] 空いた列に
        [run-space] 空いた列に
        [reserve-space] 空いた列に
        [stock-space] 空いた列に
       *[card-on] { CARD($onto) }の上に
    }
up-to-the-verb =
    { $turns ->
        [0] { what }{ whither }
       *[other] 山札を{ $turns }回めくり、{ what }{ whither }
    }
hint-order =
    { $action ->
        [turn] 山札をめくります
       *[other] { up-to-the-verb }置きます
    }
hint-uncover = { hint-order }。次のカードが開きます。
hint-empty-reserve = { hint-order }。これで予備札がなくなります。
hint-refill = { hint-order }。空いた列に予備札の{ CARD($other) }が入ります。
hint-seat =
    { $whose ->
        [reserve] { hint-order }。予備札の{ CARD($other) }を{ CARD($seat) }に重ねるためです。
        [pile] { hint-order }。{ CARD($other) }を{ CARD($seat) }に重ねて列を空けるためです。
       *[table] { hint-order }。{ CARD($other) }を{ CARD($seat) }に重ねるためです。
    }
hint-carries =
    { $whose ->
        [reserve] { hint-order }。その上に予備札の{ CARD($other) }を重ねるためです。
        [pile] { hint-order }。その上に{ CARD($other) }を重ねて列を空けるためです。
       *[table] { hint-order }。その上に{ CARD($other) }を重ねるためです。
    }
hint-follows =
    { $whose ->
        [reserve] { hint-order }。続いて予備札の{ CARD($other) }を上げるためです。
       *[table] { hint-order }。続いて{ CARD($other) }を上げるためです。
    }
hint-frees = { hint-order }。{ CARD($other) }を動かせるようにするためです。
hint-shift = { hint-order }。後ろのカードがずれて、{ CARD($other) }に届くようになります。
hint-reach = { hint-order }。{ CARD($other) }に届くようにするためです。
hint-keep-in-reach = { hint-order }。必要なときに{ CARD($other) }に届くようにするためです。
hint-leads-to =
    { $where ->
        [up] { hint-order }。後で{ CARD($other) }を上げるためです。
        [space] { hint-order }。後で{ CARD($other) }を空いた列に置くためです。
       *[on] { hint-order }。後で{ CARD($other) }を{ CARD($seat) }に重ねるためです。
    }
hint-space-for = { hint-order }。{ CARD($other) }のために列を空けます。
hint-space = { hint-order }。列を空けるためです。
hint-points = { hint-order }。5点増えます。
hint-saves-turns = { hint-order }。この先、山札をめくる回数が{ $count }回減ります。
hint-pays-later = { hint-order }。この手を入れたほうが勝ちやすくなります。
hint-pays-cards = { hint-order }。この手を入れると、多くのカードが上がりやすくなります。
hint-toward-win = { hint-order }。確実な勝ちにつながる手です。
hint-toward-cards = { hint-order }。この先、あと{ $count }枚上げられます。
hint-plain = { hint-order }。
hint-look = 山札をめくります。まだ見ていないカードが{ $count }枚あります。
cards-expected =
    { $kind ->
        [exactly] { $count }枚
       *[about] 約{ $whole }.{ $tenth }枚
    }
hint-toward-reserve = 予備札の{ CARD($other) }を出す助けになります。
hint-can-wait = { CARD($card) }は、状況が分かるまで動かさなくても大丈夫です。
hint-held-back = { CARD($card) }は残します。{ CARD($other) }を重ねるのに必要です。
hint-keeps-reach = いま{ CARD($card) }を取ると、{ CARD($other) }に届かなくなります。
hint-keeps-seat = { CARD($card) }はまだ動かしません。{ CARD($seat) }の上は{ CARD($other) }に必要です。
hint-did-better = いま{ CARD($card) }を動かすより、良い結果になりやすい手です。
hint-expect = 最終的に組札は{ $cards }の見込みです。
hint-undecided = この局面は読み切れないため、もっと良い手があるかもしれません。
mark-turns = { CARD($card) } ↻{ $turns }
hint-show-plan = 手順を見る
hint-play-out = 最後まで進める
hint-armed = もう一度押すとその手を進めます
thinking = 考え中…
hint-none = 役に立つ手はありません。
hint-none-found = 有効な手は見つかりませんでしたが、読み切れないため断定はできません。
hint-won = このゲームは勝ちです。
solver-failed = 解析を開始できませんでした。再読み込みして、もう一度お試しください。
dead-end = 組札に上がるカードも、予備札から出るカードも、もうありません。
ending-winnable = この配札には勝ち筋があります。振り返りで確認できます。
review-unwinnable = この配札は勝てません。
most-up =
    { $kind ->
        [reached] この配札で上げられる最大の{ $count }枚を上げました。
        [found] この配札は難しすぎて読み切れませんが、少なくとも{ $count }枚は上がります。
       *[proved] 最善を尽くせば{ $count }枚上がります。
    }
finish-lost = ここからはもう勝てないため、「自動で仕上げ」は使えなくなりました。
finish-undecided = 局面を読み切れないため、自動で仕上げは使えなくなりました。勝ち筋は残っているかもしれません。

## The strip of seen cards

strip-label = これまでに見た山札のカード(順番どおり)
strip-card =
    { $state ->
        [away] { NAME($card) }、届きません
        [playable] { NAME($card) }、{ turns-away }、出せます
       *[reached] { NAME($card) }、{ turns-away }
    }
turns-away =
    { $turns ->
        [0] いま一番上
       *[other] あと{ $turns }回で一番上
    }
strip-unseen = 未見{ $count }
strip-out-of-reach = { CARD($card) }には届きません。何回めくっても一番上になりません。
strip-no-move = { CARD($card) }は{ turns-away }ですが、置く場所がありません。
strip-taking =
    { $count ->
        [0] { CARD($card) }を取っても、見たカードのうち新たに届くものはありません。
       *[other] { CARD($card) }を取ると、{ CARD($cards) }に届くようになります。
    }
strip-shift =
    { $count ->
        [0] { $gained }
       *[other] { $gained }{ CARD($cards) }には届かなくなります。
    }
strip-key-playable = 出せる
strip-key-reached = 届く
strip-key-away = 届かない

## Chances

chance =
    { $kind ->
        [exactly] { $percent }%
        [under] { $percent }%未満
        [over] { $percent }%超
       *[about] 約{ $percent }%
    }
figure-unknown = 不明
chance-to-win = 勝つ見込み: { $chance }
chances-note =
    { $kind ->
        [won] 隠れたカードはなく、勝つ手順があります。
        [lost] 勝つ手順は見当たりません。
        [unknown] この局面は読み切れないため、勝てるかどうか分かりません。
       *[estimate] ここからヒントに従った場合に勝つ割合です。これまでに見たカードから推定しています。
    }
chances-cards = 最終的に組札は{ $cards }の見込みです。手はこの枚数の順に並びます。
chances-cards-unknown = この局面は読み切れないため、何枚上がるか分かりません。
chances-best = 良い手
chances-worse = 劣る手
chances-alike = ほかの{ $count }手もほぼ同じです。
chances-hinted = { hint-order }（ヒント）

## Can I still win?, and Review

verdict-waiting = 勝つ手順を探しています…
verdict =
    { $verdict ->
        [winnable] はい。隠れたカードを見ると、ここから勝つ手順があります。
        [unwinnable] いいえ。隠れたカードを見ても、ここから勝つ手順はありません。
       *[unknown] 隠れたカードを見ても、判定できませんでした。
    }
verdict-in-view =
    { $verdict ->
        [winnable] はい。ここから勝つ手順があります。
        [unwinnable] いいえ。ここから勝つ手順はありません。
       *[unknown] 判定できませんでした。
    }
review-waiting = 勝敗の分かれ目を調べています…
review-close = 閉じる
review-watch = 見る
review-watch-win = 最後まで見る
review-try = やってみる
review-return = 振り返りに戻る
review-report = まとめ
review-moves = すべての手
review-practise = この習慣を練習
review-play-on = ここからやり直す
review-next-moment = 次の場面
step-back = 前へ
step-forward = 次へ
play = 再生
pause = 一時停止
timeline = 経過
timeline-move =
    { $number ->
        [0] 開始時
       *[other] { $count }手中{ $number }手目の後
    }
timeline-chance = { $move }・勝つ見込み{ $chance }
timeline-lost = { $move }・負け確定(見かけは{ $chance })
walk-close = 手順を閉じる
walk-plan = ヒントの手順
walk-win = 勝ちまでの手順
walk-plan-ends = 手順はここまでです。
walk-won = これが勝ち方の一つです。
walk-cards = これで組札は{ $count }枚です。
review-made =
    { $action ->
        [turn] 山札をめくりました。
       *[other] { up-to-the-verb }置きました。
    }
review-end = ゲームはここで終わりです。組札は{ $count }枚です。
report-ended = 52枚中{ $count }枚が上がりました。
report-won = { $moves }手で勝ちました。
report-par = ソルバーの短い勝ち筋は{ $par }手です。
report-winnable = この配札には勝ち筋がありました。
report-shares = 見込みを失った原因
share-mistakes = ミス: { $percent }%
share-luck = 不運: { $percent }%
report-moments = 大事な場面
report-others = ほかの見どころ
report-waiting = ほかの手を調べています…
report-nothing = 目立つミスや不運はありませんでした。
moment-title =
    { $kind ->
        [unlucky] { $number }手目: 不運な敗着
        [lost] { $number }手目: 敗着
        [overlooked] { $number }手目: 見落とし
        [luck] { $number }手目: 不運
        [behind] { $number }手目: もっと上げられた
        [onward] まだ勝てます
       *[mistake] { $number }手目: ミス
    }
moment-fall = { $before } → { $after }
moment-reserve = 予備札の伏せられたカード(上から): { CARD($cards) }。
moment-was-lost = 実際の配置では、この時点でもう勝ち筋はありませんでした。
moment-saved =
    { $when ->
        [tomorrow] 明日の問題として保存しました。
       *[earlier] 問題として保存済みです。
    }
instead =
    { $action ->
        [turn] 山札をめくる
       *[other] { up-to-the-verb }置く
    }
moment-behind = { $number }手目の後は、最高でも{ $count }枚になりました。
moment-to-most = すべてのカードが分かっていれば{ $count }枚にできます。最初の手: { hint-order }。
moment-better =
    { $kind ->
        [hindsight] 伏せられたカードが分かっていれば、この手順です。
        [lost] この手順なら勝ちが残ります。
        [onward] 続きはこうです。
       *[other] こちらが良い手順です。
    }
line-step = { hint-order }。
point-frees-card = これで予備札の{ CARD($card) }が出せます。
point-frees-with = 予備札の{ CARD($card) }を出すには、{ $number }番目の{ CARD($other) }が必要です。
point-frees =
    { $count ->
        [1] { point-frees-card }
       *[other] これで予備札が{ $count }枚出せます。
    }
point-space = これで空き列ができます。
point-too-soon = その手は早すぎました。この手順では{ $number }番目です。
point-look = 手を決める前に、山札をもっと見られます。
point-keeps-win = そこからはまだ勝てます。
moment-luck =
    { $card ->
        [stock] 山札から出たカードのせいで、勝つ見込みが下がりました。
       *[other] 予備札に{ CARD($card) }が出て、勝つ見込みが下がりました。
    }
moment-overlooked = { $first }手目から{ $last }手目まで良い手がありましたが、指されませんでした。
retry-next = 次は、{ hint-order }。
retry-watching = やり直し中です。勝ちを逃す手を指すとお知らせし、ヒントが勝ち筋を示します。
retry-news =
    { $news ->
        [lost] ここからは勝てません。「戻す」で勝ち筋に戻れます。
        [unknown] ここからの勝ち筋は見つかりませんでした。「戻す」で勝ち筋に戻れます。
        [was-lost] もう勝てませんが、こちらがより良い手順です。
       *[other-way] 伏せられたカードのためその手順では勝てませんが、別の勝ち筋があります。
    }
explore = 検討
explore-about = 自由に動かして、見込みの変化を確かめられます。ゲームには影響しません。
explore-close = 検討を終了
habit =
    { $habit ->
        [aim] 予備札を出すために動かす
        [reach] 山札のずれ方を見る
        [space] 空き列を残す
        [look] 先に山札を一周見る
        [last] 使えるカードは後ろから取る
       *[hold] 置き場所になるカードは残す
    }
moment-habit = ここで役立つ習慣は「{ habit }」です。
cost-reach = これで{ CARD($other) }に届かなくなります。
cost-regroups = これで山札の3枚ずつの区切りが変わり、{ CARD($other) }が一番上に来なくなります。
cost-reach-later = これで山札がずれ、必要なときに{ CARD($other) }に届かなくなります。
cost-twin = そこには{ CARD($card) }も置けます。そちらを取れば、必要なときに{ CARD($other) }に届きます。
cost-take-twin = そこには{ CARD($card) }も置けます。取るべきなのはそちらです。
cost-needed-down = 勝ち筋では{ CARD($card) }を場に残し、後で別のカードを重ねます。
cost-buried = これで、上げる必要のある{ CARD($other) }が埋もれます。
cost-seat = これで{ CARD($other) }に必要な場所がふさがります。
cost-used-up = これで{ CARD($other) }を重ねる先のカードがなくなります。
cost-space = これで{ CARD($other) }を置く空きがなくなります。
cost-carrier = これで{ CARD($other) }を重ねる先の{ CARD($seat) }を列に置けなくなります。
cost-later =
    { $where ->
        [up] これで、必要なときに{ CARD($other) }を上げられなくなります。
        [space] これで、必要なときに{ CARD($other) }を空いた列に置けなくなります。
       *[on] これで、必要なときに{ CARD($other) }を{ CARD($seat) }に重ねられなくなります。
    }
cost-blind = これで、まだ見ていない山札がずれます。
cost-playable = これで、出せるはずの{ CARD($other) }に届かなくなります。
cost-filled = これで、どのカードでも置ける空き列を使ってしまいます。
cost-place = これで{ CARD($other) }を{ CARD($seat) }に重ねられなくなります。
cost-hidden-place = これで、伏せられたカードに必要かもしれない{ CARD($seat) }の上が使えなくなります。
cost-shift = これで{ CARD($cards) }に届かなくなります。
barrier-card = この手の後は、予備札の{ CARD($card) }はもう出せません。
barrier-hidden = この手の後は、予備札に伏せられた{ CARD($card) }をもう出せません。
barrier-reserve = この手の後は、予備札をもう出し切れません。
barrier-count = この手の後は、組札は最大でも{ $count }枚です。
review-blame =
    { $blame ->
        [mistake] これはミスです。見えていたカードから、より良い手が分かったはずです。
        [unknown] 探索が終わらなかったため、見えていたカードからより良い手が分かったかどうかは不明です。
       *[luck] 見えていたカードで判断する限り最善手とほぼ同等だったので、不運として数えます。
    }
lost-in-reserve =
    { $above ->
        [0] 予備札の一番上の{ CARD($card) }は、どうしても出せません。
       *[other] 予備札で{ $above }枚の下にある{ CARD($card) }は、どうしても出せません。
    }
lost-after-reserve = 予備札は出し切れますが、その場合も別のカードが最後まで上がりません。
lost-every-line = どの手順も、すべて上がる前に行き詰まります。
review-still-winnable = ここからまだ勝てます。
review-lost-between =
    { $winnable ->
        [0] 開始時は勝ち筋がありましたが、{ $lost }手目までになくなりました。その間は判定できていません。
       *[other] { $winnable }手目の後は勝ち筋がありましたが、{ $lost }手目までになくなりました。その間は判定できていません。
    }
review-undecided-after =
    { $winnable ->
        [0] 開始時は勝ち筋がありました。その後の局面は判定できていません。
       *[other] { $winnable }手目の後は勝ち筋がありました。その後の局面は判定できていません。
    }
review-undecided = 判定できません。勝つ手順も、勝てないという証明も見つかりませんでした。
review-lost-by = { $lost }手目の時点で、すでに勝ち筋はありませんでした。配札が勝てるものだったかは判定できていません。
review-of-a-win = 勝ったゲームに敗着はありません。

## Practice

puzzle-moves-from-here = { $count }手でできます。
puzzle-moves =
    { $when ->
        [begun] 最初からなら{ $count }手です。
       *[start] { puzzle-moves-from-here }
    }
puzzle-free = 予備札の{ CARD($card) }を出しましょう。直接動かしても、列を空けてもかまいません。{ puzzle-moves }
puzzle-clear = 空き列を作りましょう。{ puzzle-moves }
puzzle-keep = 勝ちの目が残る手は1つだけです。見つけましょう。
puzzle-better = ここでのより良い手を見つけましょう。
puzzle-long-way = 大きな損はありませんが、もっと短い手順がありました。
puzzle-on-show = 答えは見えているカードの中にあります。
puzzle-turn-hurts = めくったため、届くカードが変わりました。
puzzle-turn-back = 「戻す」で山札が元に戻ります。
puzzle-put-back = 山札を元に戻しました。
puzzle-way-gone = その手の後は、目標への短い手順がなくなります。
puzzle-worse = 勝ちの見込みが下がりました。
puzzle-lost = もう勝てません。
puzzle-right =
    { $habit ->
        [none] 正解です。
       *[other] 正解です。コツは「{ habit }」。
    }
puzzle-trap = { instead }のが落とし穴でした。
puzzle-rating =
    { $way ->
        [up] レートが{ $rating }に上がりました。
       *[down] レートが{ $rating }に下がりました。
    }
puzzle-again = もう一度
puzzle-next = 次へ
puzzle-skip = とばす
puzzle-last = 前の問題
puzzle-leave = 終了

## Practice’s first page

practice-rating = レート
practice-rating-note = レートは問題ごとに上下し、次の問題の難しさを決めます。問題のレートは、シミュレーションのプレイヤーが間違える頻度で決めています。
practice-start = 始める
practice-last = 前の問題
practice-due = 今日復習する自分のミス: { $count }問(先に出ます)。
practice-later = 後日復習するミス: { $count }問。
practice-none-saved = 振り返りで見つかったミスは、ここで問題として出題されます。
practice-habits = 習慣を選んで練習
practice-habits-note = 数字は、その習慣でシミュレーションのプレイヤーの勝ちが100ゲーム中いくつ増えるかです。
practice-solved = 最近の正解: { $count }問中{ $solved }問。
practice-slips = ゲームでのミス: { $count }回。
practice-untried = まだ挑戦していません。

## Export and import

backup-note = ゲームはこのブラウザにだけ保存されます。書き出しにはすべてが入り、読み込みは今のデータに追加します。
backup = バックアップ
export = 書き出す
exporting = 書き出し中…
exported = { $count }ゲームと設定を{ $file }に書き出しました。
exported-unfinished = 進行中の{ $count }ゲームも入っています。
exported-part = 今回ページを開いてからのゲームを{ $file }に書き出しました。以前のゲームは保存領域から取り出せませんでした。
import = 読み込む
importing = 読み込み中…
imported = 新しく{ $count }ゲームを読み込みました。
imported-better = 記録済みの{ $count }ゲームは、ファイルのほうが良い結果でした。
imported-on-table = ファイルのゲームをテーブルに出しました。
imported-nothing-newer = テーブルのゲームには、ファイルの手がすでにすべて入っています。
imported-already-ended = ファイルで進行中のゲームは、こちらでは終了しています。
imported-unfinished = { $count }ゲームを「中断中のゲーム」に追加しました。
imported-settings =
    { $count ->
        [0] 設定は変わっていません。
       *[other] ファイルから取り込んだ設定: { $settings }。
    }
import-refused = 何も読み込まれませんでした。
fault-file-large = ファイルが50 MBを超えています。
fault-file-unreadable = ファイルを読めませんでした。
fault-not-json = ファイルがJSONでないか、途中で切れています。
fault-not-an-export = Canfieldから書き出したファイルではありません。
fault-newer = より新しいバージョンのCanfieldのものです。
fault-no-room = ブラウザの保存領域に空きがありません。
fault-storage = ブラウザの保存領域に書き込めません。
fault-importer = 読み込みを開始できませんでした。ページを再読み込みして、もう一度お試しください。
fault-in-log = 記録の{ $number }番目のゲームは使えません。
fault-in-record =
    { $record ->
        [settings] 設定が壊れています。
        [practice] 練習の記録が壊れています。
        [game] 進行中のゲームが壊れています。
       *[other] ほかのゲームの1つが壊れています。
    }

## Statistics

statistics-label = あなたの成績
statistics-rules = ルール
statistics-pending = テーブルのゲームは、勝つか別のゲームに移った時点で成績に入ります。
statistics-habit = いちばん損をしている習慣は「{ habit }」です({ $count }回)。
statistics-running = それを含めた収支は{ SIGNED($money) }です。
statistics-more = 詳しい成績
reset-open = 成績をリセット…
reset-title = 成績をリセットしますか？
reset-all = すべてのルール
reset-cost = { $count }ゲームの結果を、連続記録、最高記録、日替わりの記録とともに消去します。
reset-note = 進行中のゲームは残ります。それ以外は、バックアップを読み込まない限り戻せません。
reset-yes = リセット
reset-refused = 何もリセットされていません。
resetting = リセット中…
reset-done = 統計をリセットしました。
figure-played = プレイ数
figure-won = 勝利数
figure-win-rate = 勝率
figure-wins-alone = 助けなしの勝利
figure-wins-helped = 助けありの勝利
figure-wins-straight = 戻さずに勝利
figure-winnable = 勝てる配札での勝利
figure-dailies = 日替わりの勝利
figure-average = 組札の平均枚数
figure-streak = 現在の連勝
figure-longest-streak = 最長記録
figure-best-score = 最高得点
figure-best-time = 最短時間
figure-fewest-moves = 最少手数
figure-balance = カジノ収支
progress-title = 上達していますか？
progress-deals = 配札
progress-earlier = 以前
progress-recent = 最近
progress-trend = 傾向
progress-change =
    { $change ->
        [better] 上昇
        [worse] 下降
        [level] 横ばい
       *[few] 回数不足
    }
progress-note = 「最近」は直近20ゲームの勝率、「以前」はそれより前の勝率です。40ゲーム未満なら半分ずつで比べます。難易度のないゲームは全体にだけ数えます。
bands-title = 1ゲームで上げた枚数
band =
    { $low ->
        [52] { $high }
       *[other] { $low }–{ $high }
    }
band-spoken = { band }枚: { $games }回
bands-chart = 上げた枚数ごとのゲーム数。{ $bands }。
balance-title = 収支の推移
balance-chart = 各ゲーム後の収支
balance-range = { SIGNED($first) }から{ SIGNED($last) }へ。破線は収支ゼロです。
recent-title = 最近のゲーム
recent-won = 勝ち
recent-won-helped = 助けありで勝ち
recent-of-most = { $count }枚（最高{ $most }枚）
recent-detail = { DATETIME($day, day: "numeric", month: "short") }・{ SIGNED($score) }・{ CLOCK($time) }

## Settings

setting-language = 言語
setting-language-name = 言語
setting-language-note = ボタンやメッセージの言語です。
setting-language-system = ブラウザに合わせる
settings-play = 操作
settings-table = テーブル
settings-look = 色
settings-general = 全般
setting-new-game-name = 新しいゲームの選択
setting-felt = マットの色
setting-felt-name = マットの色
setting-felt-note = 夜は黒いテーブルで、暗い部屋向けにカードも暗くなります。
setting-felt-green = 緑
setting-felt-blue = 青
setting-felt-wine = ワイン
setting-felt-slate = 灰
setting-felt-night = 夜
setting-back = カードの裏
setting-back-name = カードの裏
setting-back-note = 伏せたカードの模様です。
setting-back-crimson = 深紅
setting-back-tide = 波
setting-back-fern = シダ
setting-theme = 明るさ
setting-theme-name = テーブルの明暗
setting-theme-note = 「自動」は端末の設定に合わせます。
setting-theme-system = 自動
setting-theme-light = 明るい
setting-theme-dark = 暗い
setting-left-handed = 左利き用の配置
setting-left-handed-name = 左利き用の配置
setting-left-handed-note = テーブルとツールバーを左右反転します。
setting-four-colours = マークを4色にする
setting-four-colours-name = 4色のマーク
setting-four-colours-note = クラブが青、ダイヤがオレンジになります。
setting-careful-taps = 慎重なタップ
setting-careful-taps-name = 慎重なタップ
setting-careful-taps-note = 他のカードに必要なカードは、タップでは上げません。
setting-stock-strip = 見た山札を表示
setting-stock-strip-name = 山札の表示
setting-stock-strip-note = めくったカードを並べます。助けに数えます。
setting-sounds = 効果音と振動
setting-sounds-name = 効果音
setting-sounds-note = 動かすたびに小さな音が、勝つとチャイムが鳴ります。
setting-hide-figures = 時間と得点を隠す
setting-hide-figures-name = 時間と得点の非表示
setting-hide-figures-note = どちらも統計には記録されます。
setting-shortcuts = 文字キーのショートカット
setting-shortcuts-name = 文字キーのショートカット
setting-shortcuts-note = Hでヒント、Nで新しいゲームなどのキー操作です。
setting-auto-up = 安全なカードを自動で上げる
setting-auto-up-name = 安全なカードの自動上げ
setting-auto-up-note = もう必要のないカードが自動で組札に上がります。
setting-pick-up = タップで持ち、タップで置く
setting-pick-up-name = タップで持つ操作
setting-pick-up-note = 2回目のタップで置く場所を自分で選びます。
setting-speed = アニメーション
setting-speed-name = アニメーション
setting-speed-note = カードが動く速さです。
setting-speed-normal = 標準
setting-speed-fast = 速い
setting-speed-off = なし

## Help

help-table-foundations = 組札
help-table-base =
    { $rank ->
        [T] 10
       *[other] { $rank }
    }
help-table-piles = 列
help-table-reserve = 予備札
help-table-stock = 山札
help-table-picture = テーブル。4つの組札と基準、列、そして予備札、捨て札、山札があります。
help-lesson-note = レッスンで学ぶのは、Canfieldの3枚めくりです。
help-rules = { $game }のルール
help-next = 次へ: { $page }
help-topics = 項目
help-page-hints = ヒント
help-page-rules = ルール
help-foundations =
    { $rank ->
        [none] 52枚すべてを4つの*組札*に上げます。組札に配られた1枚の数が*基準*です。どの組札も基準から始まり、同じマークで1つずつ大きい数を重ね、キングの次はエースに続きます。
       *[other] 52枚すべてを4つの*組札*に上げます。*基準*はいつも{ rank-name }で、4枚とも最初から組札にあります。同じマークで1つずつ大きい数を重ね、キングの次はエースに続きます。
    }
help-foundations-caption = 基準がジャックのときのハート。10で終わります。
help-piles =
    { $count }つの*列*には{ $building ->
        [in-suit] 同じマークで
        [any-suit] マークを問わず
       *[alternate] 赤黒交互に
    }、1つずつ小さい数を重ねます。列も一周してつながり、エースの上にはキングを置けます。
help-moving =
    { $moving ->
        [whole] ほかの列へは、列全体でしか動かせません。列の最後の1枚は、1枚だけで組札に上げられます。
       *[runs] 列の最後の1枚、末尾までの連なり、または列全体を動かせます。
    }
help-not-on-base = 基準の数のカードには何も重ねられません。
help-piles-caption = 一周してつながる列。
help-reserve =
    { $lying ->
        [open] *予備札*は最初{ $count }枚で、すべて表向きですが、使えるのは一番上だけです。
       *[closed] *予備札*は最初{ $count }枚で、一番上を使えます。
    }
help-spaces =
    { $spaces ->
        [stay] 空いた列は自動では埋まりません。動かせるものなら何でも置けますし、空けたままでもかまいません。
       *[refill] 列が空くと、そのカードがすぐに入ります。予備札がなくなった後は、空いた列に、動かせるものなら何でも置けます。
    }
help-stock =
    { $draw ->
        [1] *山札*は1枚ずつ*捨て札*にめくります。使えるのは一番上だけです。
       *[3] *山札*は3枚ずつ*捨て札*にめくります。使えるのは一番上だけです。
    }
help-passes =
    { $limit ->
        [0] 山札がなくなったら、捨て札を裏返して何度でもめくり直せます。
        [1] 山札をめくれるのは1周だけで、捨て札は戻せません。
       *[other] 山札がなくなったら、捨て札を裏返します。めくれるのは全部で{ $limit }周です。
    }
help-stock-caption = 6を出すと、9が使えます。
help-options = カードは必ず上げる必要はなく、組札から戻すことはできません。「新規」の詳細設定で、周回数の制限、列全体の移動のみ、基準の数のカードに重ねることの禁止を選べます。
help-games = ゲーム
help-games-note = 新しいゲームの*その他*から、Canfieldの仲間を遊べます。統計はゲームごとに別です。難易度が4段階より少ないものもあります。
help-deals = 配札
help-grades = *初級*、*中級*、*上級*、*達人*の配札には、必ず勝ち筋があります。難易度は、シミュレーションのプレイヤーが勝つ頻度で決めています。*パー*（ソルバーの手数）は、全カードを見て探した短い勝ち筋の手数です。*ランダム*の配札は勝てないこともあります。
help-daily = *日替わり*は毎日3つあります。初級、3枚めくり、1枚めくりです。全員共通で、どれにも勝ち筋があります。その日のうちにどれかに勝てば連続記録が続きます。過去の日もカレンダーから遊べますが、途切れた記録は戻りません。
help-scoring = 得点
help-score = 最初にカード代として52点を払い、組札1枚につき5点入ります。{ SIGNED($start) }点から始まり、11枚で黒字になり、勝つと208点です。架空のお金で、「戻す」もヒントも無料です。
help-casino = 新しいゲームの*カジノ*では、昔のカジノのように山札の周回数が制限されます。*収支*は進行中のゲームも含めて得点の隣に出ます。タップすると今日の合計が分かります。詳細設定で周回数を制限した場合もカジノゲームになり、収支は別に記録されます。
help-result = ゲームは最初の一手から成績に入ります。結果は最も進んだ時点のもので、勝つか別のゲームに移ると確定します。間違えてやめたときは、次のゲームの最初で「戻す」を押すと復帰でき、勝ちも記録されます。それより前の配札をもう一度遊ぶと練習になります。「最初から」も「戻す」で取り消せます。
help-controls = 操作
help-drag-key = ドラッグ
help-drag = カードや連なりを動かします。置ける場所が光ります。
help-tap-key = タップ
help-tap = 組札、列、空いた列の順に置ける場所へ送ります。もう一度タップすると次の列へ移ります。長い列のたたまれた部分はタップで開きます。
help-hold-key = 長押し
help-hold = 山札では、その周の終わりまでめくり続けます。組札では、上げられるカードをすべて上げます。右クリックや`A`でも同じです。
help-space-key = `スペース`
help-space = 山札をめくります。
help-tab-key = `Tab`、矢印
help-tab = 場所を移動します。
help-enter-key = `Enter`
help-enter = その場所から動かします。手が複数あれば選びます。
help-places-key = `W` `R` `1`–`{ $count }`
help-places = 捨て札、予備札、各列から動かします。
help-base-key = `B`
help-base = 基準と、各組札に必要なカードを知らせます。
help-buttons-key = `H` `C` `F` `N`
help-buttons = ヒント、勝つ見込み、自動で仕上げ、新しいゲーム。
help-review-keys-key = `←` `→` `M`
help-review-keys = 振り返りで、前へ、次へ、次の場面。`スペース`で再生と一時停止、`Esc`で終了します。
help-undo-key = `Ctrl` `Z`
help-undo = 戻します(Macでは`⌘`)。`Shift`を加えるか`Ctrl` `Y`で、戻した手を進めます。
help-hint = *ヒント*は、あなたが見たカードだけを使って数手先まで考えます。示されたカードをタップするか、もう一度ヒントを押すと、その手を進めます。*手順を見る*で続きをたどれます。必ず勝てる手順になると*最後まで進める*が出ます。
help-hint-caption = 枠が動かすカード、破線が行き先です。山札のラベルは、そのカードまでめくる回数です。
help-strip = 設定の*見た山札を表示*は、見たカードを、めくれる順に並べます。届くカードをタップすると、そこまで一度にめくります。
help-strip-shift = 金色のカードを指すか長押しすると、それを取れば届くようになるカードが分かります。
help-strip-caption = 飛び出たカードには届きます。金色なら、出すこともできます。
help-chances = メニューの*勝つ見込み*は、ここから上手に進めたときに勝つ割合を推定します。良い手と、ほかの手が劣る理由を示し、プレイ中も開いたままです。隠れたカードは見ません。
help-chances-caption = 約70%: 同じように見える10ゲームのうち、7つに勝てます。
help-review = *振り返り*はまとめから始まります。勝てるゲームだったか、見込みをミスと不運でどれだけ失ったか、そして大事な場面が分かります。各場面では、その手で失ったものと、より良い手順を見たり試したりできます。カードを動かすと*検討*が始まります。グラフは見えていたカードに基づくため、隠れたカードで勝敗が決まった後も高いことがあります。
help-mark-mistake = 見えていたカードから気づけたミス
help-mark-luck = 開いたカードの不運
help-mark-lost = 勝ちがなくなった一手
help-mark-behind = 勝てない配札で、最高枚数に届かなくなった場面
help-careful = 設定の*慎重なタップ*を使うと、見たカードを重ねるのに必要な間は、タップしてもカードが列に残ります。それでも上げるには、もう一度タップするかドラッグします。
help-careful-caption = 4は上げられますが、そうすると3の置き場所がなくなります。
help-auto-up = 設定の*安全なカードを自動で上げる*は、もう何も重ねられないカードだけを上げるので、勝ちを逃すことはありません。
help-auto-up-base = 基準のカードには各スートの最後のカードを重ねられるため、たいていは自分で上げます。
help-pick-up = 設定の*タップで持ち、タップで置く*を使うと、ヒントのカードでも行き先は自動では決まりません。1回目のタップで持ち、2回目で置く場所を選びます。
help-finish = *自動で仕上げ*は、単純な手だけが残ったときに出ます。
help-finish-early = 隠れたカードがなく勝ちが確実になった時点で、早めに出ることもよくあります。
help-finish-stays = 勝てる間は表示され続けます。表示中にやめたゲームは勝ちになります。
help-finish-caption = 予備札の場所に出ます。
help-advice = *まだ勝てる？*と振り返りは、隠れたカードも見ます。このどちらか、またはヒント、勝つ見込み、山札の表示を使って勝つと、助けありの勝利になります。「戻す」、慎重なタップ、自動で仕上げは助けに入りません。
help-practice = メニューの*練習*では、見えているカードだけで解ける短い問題が出ます。習慣を選ぶことも、レートに任せることもできます。振り返りで見つかったミスの多くは、翌日に問題として出ます。その間、ゲームはそのまま待っています。
help-tips = コツ
help-habits = Canfieldの3枚めくりでは、シミュレーション上のプレイヤーの勝率は習慣なしで7.0%、6つすべてで31.1%です。数字は、その習慣がないと下がるポイント数です。
help-tip-reserve = 予備札は上のカードがなくならないと次を使えません。まず予備札を減らす手を探しましょう。
help-tip-last-pass = 山札をめくる前に、毎回手を探しましょう。最後の周回では、下になったカードは、上のカードをすべて出さないと使えません。
help-habits-elsewhere = 標準ルールで効果を測った6つの習慣は、上のリストで「3枚めくり」を選ぶと読めます。
help-habit-gain = +{ $whole }.{ $tenth }
help-habit =
    { $habit ->
        [aim] 3手先まで予備札を出す手順を探し、それを優先します。予備札が7なら、8を9に重ねます。
        [reach] 1枚取ると、後ろのカードがすべてずれます。次に使えるカードが多い手を選びましょう。
        [space] 予備札がなくなれば、空き列にはどのカードでも置けます。すぐに別の列を空けられるときだけ埋めましょう。
        [look] 目についた手を指す前に一周めくります。後から来るカードのほうが、その場所を必要とするかもしれません。
        [last] 使えるカードが2枚あれば、後ろのほうを取ります。前のカードは次の周でも出てきます。
       *[hold] 5は上げられますが、4の置き場所に必要です。後で上げましょう。
    }
help-tip-undo = 惜しい負けの後は、戻して別の手を試しましょう。これほど勉強になることはありません。
help-odds = 勝率
help-odds-players = キャンフィールドはクロンダイクより難しく、どうしても勝てない配札もあります。3枚めくりでは10回に1回勝てれば立派で、上級者は3回に1回勝てると言います。1枚めくりはずっと易しくなります。
help-odds-solver = 全カードが見える状態で、勝てると解析で証明できた配札の割合です(各ルールで10,000通り以上を解析):
help-odds-rules = ルール
help-odds-winnable = 勝てる割合
help-odds-rate = { $whole }.{ $tenth }%
help-odds-draw-1 = 1枚めくり
help-odds-draw-3 = 3枚めくり
help-odds-no-base = 3枚めくり、基準札に重ねない
help-odds-three-passes = 3枚めくり、3周まで
help-odds-two-passes = 3枚めくり、2周まで
help-odds-hint = ヒントは隠れたカードを見ません。Canfieldでそのまま従うと、3枚めくりで79.5%、1枚めくりで97.9%の配札に勝ちました。
help-odds-wager = カジノでは、気軽に遊ぶと1ゲームあたり1枚めくりで約11、3枚めくりで約19の損です。ヒントに従うと、1枚めくりではなお約5の損ですが、3枚めくりでは約2の得になります。
help-odds-why = では、なぜ人はせいぜい3回に1回しか勝てないのでしょう。ヒントは山札をすべて覚え、どのカードを取れば別のカードに届くかを計算します。また、動かせる手の多くを、予備札の役に立つまで見送ります。人は見えた手をすぐ使い、そのたびに場所がふさがったり山札がずれたりします。どちらも身につけられます。山札を表示し、負けたゲームを振り返りましょう。
help-history = 歴史
help-history-canfield = 名前は、マンハッタンと、1894年からはサラトガ・スプリングズでカジノを営んだリチャード・A・キャンフィールド(1855–1914)にちなみます。伝説にすぎないかもしれませんが、一組を52ドル(または50ドル)で売り、上げたカード1枚に5ドルを払ったといい、胴元に有利な賭けでした。
help-history-demon = ゲーム自体はその名より古く、メアリー・ホイットモア・ジョーンズが1891年に「デーモン・ペイシェンス」として紹介しました。イギリスでは今もデーモンと呼ばれます。クロンダイクをキャンフィールドと呼ぶ本もあります。
help-about = このゲームについて
help-about-app = 無料で、アカウントも広告も追跡もありません。オフラインで動き、ブラウザの「インストール」や「ホーム画面に追加」でアプリになります。絵札はAdrian Kennardの作です。
help-licences = ライセンス
help-foundations-picture = ハートのジャック、クイーン、キング、エース、2
help-piles-picture = 列: { NAME($cards) }
help-stock-picture = 捨て札: スペードの6、その下にダイヤの9、その下にクラブの4
help-hint-picture = ヒント: { NAME($card) }を{ NAME($onto) }の上に
help-strip-picture = 3枚ずつ3組のカード。各組の最後に印があります
help-chances-picture = 10個の点のうち7個が金色
help-review-picture = 3つの印のそれぞれで下がる折れ線
