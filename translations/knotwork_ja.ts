<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>Text</name>
    <message>
        <source>Expected %1, but found %2.</source>
        <translation>%1が必要ですが、%2 が指定されています。</translation>
    </message>
    <message>
        <source>The option --%1 is required.</source>
        <translation>オプション --%1 は必須です。</translation>
    </message>
    <message>
        <source>Advance N frames of 1/60 s from the saved pose.</source>
        <translation>保存された姿勢から 1/60 秒のフレームを N 回進めます。</translation>
    </message>
    <message>
        <source>Use at most N processor threads.</source>
        <translation>プロセッサのスレッドを最大 N 個使います。</translation>
    </message>
    <message>
        <source>Change a value, such as world.gravity=1.62 or net.shape.rows=50. Can be repeated.</source>
        <translation>値を変更します (例: world.gravity=1.62、net.shape.rows=50)。複数指定できます。</translation>
    </message>
    <message>
        <source>Print the report as JSON on standard output.</source>
        <translation>レポートを JSON で標準出力に書き出します。</translation>
    </message>
    <message>
        <source>Add the arrays to the report.</source>
        <translation>レポートに配列を加えます。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Open the window on a scene or on models.</source>
        <translation>シーンまたはモデルをウィンドウで開きます。</translation>
    </message>
    <message>
        <source>knotwork COMMAND --help lists a command&apos;s options, and knotwork --version the version.</source>
        <translation>knotwork COMMAND --help でコマンドのオプションを、knotwork --version でバージョンを表示します。</translation>
    </message>
    <message>
        <source>Name one file: %1</source>
        <translation>ファイルを 1 つ指定してください: %1</translation>
    </message>
    <message>
        <source>Could not write the file: %1</source>
        <translation>ファイルに書き込めませんでした: %1</translation>
    </message>
    <message>
        <source>This is neither a file nor a command. Did you mean &quot;%1&quot;?</source>
        <translation>ファイルでもコマンドでもありません。「%1」のことですか?</translation>
    </message>
    <message>
        <source>Triangles: %1</source>
        <translation>三角形: %1</translation>
    </message>
    <message>
        <source>Material: %1</source>
        <translation>マテリアル: %1</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>見つかりません</translation>
    </message>
    <message>
        <source>Knots: %1, threads: %2, pins: %3</source>
        <translation>結び目: %1、糸: %2、ピン: %3</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>点: %1</translation>
    </message>
    <message>
        <source>Say what a scene or a model holds.</source>
        <translation>シーンやモデルの内容を表示します。</translation>
    </message>
    <message>
        <source>There is no display for the window. knotwork --help lists the commands that need none.</source>
        <translation>ウィンドウを表示する画面がありません。画面なしで使えるコマンドは knotwork --help で確認できます。</translation>
    </message>
    <message>
        <source>The name of the output must end in %1.</source>
        <translation>出力名の末尾は %1 にしてください。</translation>
    </message>
    <message>
        <source>The picture&apos;s size in pixels. The default is 1280x960.</source>
        <translation>画像の大きさ (ピクセル)。既定は 1280x960 です。</translation>
    </message>
    <message>
        <source>The stereo output: %1.</source>
        <translation>立体出力: %1。</translation>
    </message>
    <message>
        <source>Exchange the left and the right eye.</source>
        <translation>左目と右目を入れ替えます。</translation>
    </message>
    <message>
        <source>%1: the lowest knot is at %2 m.</source>
        <translation>%1: 最も低い結び目の高さは %2 m です。</translation>
    </message>
    <message>
        <source>Advance a scene, and report or save it.</source>
        <translation>シーンを進めて、報告または保存します。</translation>
    </message>
    <message>
        <source>Write the result; the extension picks the format. Can be repeated.</source>
        <translation>結果を書き出します。形式は拡張子で決まります。複数指定できます。</translation>
    </message>
    <message>
        <source>Put the models and their textures inside the scene that is written.</source>
        <translation>書き出すシーンにモデルとテクスチャを埋め込みます。</translation>
    </message>
    <message>
        <source>This is not a model that can be read (%1).</source>
        <translation>読み込めるモデルではありません (%1)。</translation>
    </message>
    <message>
        <source>The file holds no geometry.</source>
        <translation>ファイルに形状が含まれていません。</translation>
    </message>
    <message>
        <source>The model has more than the limit of %L1 triangles.</source>
        <translation>モデルの三角形が上限の %L1 個を超えています。</translation>
    </message>
    <message>
        <source>Reading the model needs more memory than a file of this size should.</source>
        <translation>モデルの読み込みに、ファイルの大きさに見合わない量のメモリが必要です。</translation>
    </message>
    <message>
        <source>The glTF extension %1 is not supported.</source>
        <translation>glTF 拡張 %1 には対応していません。</translation>
    </message>
    <message>
        <source>The model refers to %1, which was not found.</source>
        <translation>モデルが参照する %1 が見つかりません。</translation>
    </message>
    <message>
        <source>The texture %1 was not found.</source>
        <translation>テクスチャ %1 が見つかりません。</translation>
    </message>
    <message>
        <source>The texture %1 is not an image that can be read.</source>
        <translation>テクスチャ %1 は読み込める画像ではありません。</translation>
    </message>
    <message>
        <source>The texture %2 is larger than the limit of %L1 pixels a side.</source>
        <translation>テクスチャ %2 は上限の一辺 %L1 ピクセルを超えています。</translation>
    </message>
    <message>
        <source>The texture %1 is not drawn: the material has no place for it.</source>
        <translation>テクスチャ %1 は描画されません。マテリアルに割り当て先がありません。</translation>
    </message>
    <message>
        <source>Parts of the model were left out, because their coordinates are not numbers.</source>
        <translation>座標が数値でないため、モデルの一部を省きました。</translation>
    </message>
    <message>
        <source>Animations are not played; the model is shown in its rest pose.</source>
        <translation>アニメーションは再生されません。モデルは基本姿勢で表示されます。</translation>
    </message>
    <message>
        <source>The model reader crashed on this file. Try exporting it in another format, such as GLB.</source>
        <translation>このファイルの読み込み中にモデル読み込みプログラムが異常終了しました。GLB など別の形式で書き出してみてください。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>メモリが足りません。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>そのファイルは存在しません。</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>ファイルではなく、フォルダーまたはデバイスです。</translation>
    </message>
    <message>
        <source>You have no permission to read this file.</source>
        <translation>このファイルを読む権限がありません。</translation>
    </message>
    <message>
        <source>The file has %1, and the limit is %2.</source>
        <translation>ファイルの大きさは %1 で、上限は %2 です。</translation>
    </message>
    <message>
        <source>keys and values in { }</source>
        <translation>{ } で囲んだキーと値</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is missing.</source>
        <translation>キー「%1」がありません。</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>[ ] で囲んだリスト</translation>
    </message>
    <message>
        <source>Unknown key. Did you mean &quot;%1&quot;? The keys here are: %2.</source>
        <translation>不明なキーです。「%1」のことですか? ここで使えるキー: %2。</translation>
    </message>
    <message>
        <source>base64 text</source>
        <translation>base64 の文字列</translation>
    </message>
    <message>
        <source>%1, or a list of knots</source>
        <translation>%1、または結び目のリスト</translation>
    </message>
    <message>
        <source>A missing model cannot be packed. Locate it or delete it first.</source>
        <translation>見つからないモデルはパックできません。先に場所を指定するか削除してください。</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; is not shown. %2</source>
        <translation>モデル「%1」は表示されません。%2</translation>
    </message>
    <message>
        <source>A scene can hold at most %L1 objects.</source>
        <translation>1 つのシーンに置けるオブジェクトは %L1 個までです。</translation>
    </message>
    <message>
        <source>The file is cut short or is not valid JSON (%1).</source>
        <translation>ファイルが途中で切れているか、正しい JSON ではありません (%1)。</translation>
    </message>
    <message>
        <source>An object&apos;s type cannot be changed.</source>
        <translation>オブジェクトの種類は変更できません。</translation>
    </message>
    <message>
        <source>The scene has format version %1, and this Knotwork reads up to version %2. Please update Knotwork.</source>
        <translation>シーンの形式はバージョン %1 ですが、この Knotwork が読めるのはバージョン %2 までです。Knotwork を更新してください。</translation>
    </message>
    <message>
        <source>Expected %1.</source>
        <translation>%1が必要です。</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true または false</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 から %2 までの数</translation>
    </message>
    <message>
        <source>null, or a number from %1 to %2</source>
        <translation>null、または %1 から %2 までの数</translation>
    </message>
    <message>
        <source>[x, y, z], each from %1 to %2</source>
        <translation>[x, y, z] (それぞれ %1 から %2 まで)</translation>
    </message>
    <message>
        <source>a quaternion [w, x, y, z] that is not zero</source>
        <translation>ゼロでないクォータニオン [w, x, y, z]</translation>
    </message>
    <message>
        <source>a colour such as &quot;#ff8800&quot;</source>
        <translation>&quot;#ff8800&quot; のような色</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>引用符で囲んだ文字列</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 のいずれか</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 から %2 までの整数</translation>
    </message>
    <message>
        <source>This setting does not apply here.</source>
        <translation>この設定はここでは使えません。</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>Multiplies the model&apos;s size.</source>
        <translation>モデルの大きさに掛ける値です。</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>四隅</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>縁</translation>
    </message>
    <message>
        <source>Last row</source>
        <translation>最後の行</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Placed by hand</source>
        <translation>手動で配置</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>シート</translation>
    </message>
    <message>
        <source>Tube</source>
        <translation>チューブ</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形</translation>
    </message>
    <message>
        <source>The form in which the net is built.</source>
        <translation>ネットを作るときの形です。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Knots along a row. A tube needs at least 3.</source>
        <translation>1 行に並ぶ結び目の数です。チューブには 3 以上必要です。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Knots along a column.</source>
        <translation>1 列に並ぶ結び目の数です。</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>The distance between neighbouring knots as built.</source>
        <translation>作成時の隣り合う結び目の距離です。</translation>
    </message>
    <message>
        <source>Classic rubber</source>
        <translation>クラシックゴム</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>素材</translation>
    </message>
    <message>
        <source>What the net is made of.</source>
        <translation>ネットの素材です。</translation>
    </message>
    <message>
        <source>How far a knot sinks in each pass under Earth&apos;s gravity. Larger nets need less.</source>
        <translation>地球の重力で結び目が 1 パスごとに下がる距離です。大きなネットでは小さくします。</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>ピン</translation>
    </message>
    <message>
        <source>Which knots are held in place.</source>
        <translation>どの結び目を固定するかを選びます。</translation>
    </message>
    <message>
        <source>A name must have from 1 to %1 characters.</source>
        <translation>名前は 1 文字から %1 文字までにしてください。</translation>
    </message>
    <message>
        <source>The names &quot;world&quot; and &quot;view&quot; are reserved.</source>
        <translation>「world」と「view」は予約されている名前です。</translation>
    </message>
    <message>
        <source>Another object is already called &quot;%1&quot;.</source>
        <translation>「%1」という名前のオブジェクトが既にあります。</translation>
    </message>
    <message>
        <source>A tube needs at least 3 columns.</source>
        <translation>チューブには 3 列以上必要です。</translation>
    </message>
    <message>
        <source>There is no knot %1: this net&apos;s knots count from 0 to %2.</source>
        <translation>結び目 %1 はありません。このネットの結び目は 0 から %2 までです。</translation>
    </message>
    <message>
        <source>Knot %1 is pinned twice.</source>
        <translation>結び目 %1 が 2 回固定されています。</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>ネット</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Sphere walk</source>
        <translation>球面ウォーク</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Unique in the scene. The default is the object&apos;s type.</source>
        <translation>シーン内で重複しない名前です。既定はオブジェクトの種類です。</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>A hidden object is simulated but not drawn.</source>
        <translation>非表示のオブジェクトも計算されますが、描画されません。</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>This makes %L1 knots, and a scene can hold at most %L2.</source>
        <translation>結び目が %L1 個になりますが、シーンの上限は %L2 個です。</translation>
    </message>
    <message>
        <source>The walks of a scene can have at most %L1 points in all.</source>
        <translation>シーン内のウォークの点は合計 %L1 個までです。</translation>
    </message>
    <message>
        <source>Appear</source>
        <translation>進行</translation>
    </message>
    <message>
        <source>How much of the walk shows. At 1, Run replays it from the start.</source>
        <translation>ウォークを表示する割合です。1 のときは実行で最初から再生します。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点の数</translation>
    </message>
    <message>
        <source>How many points the path has.</source>
        <translation>経路の点の数です。</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>The radius of the sphere.</source>
        <translation>球の半径です。</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>曲がり</translation>
    </message>
    <message>
        <source>How sharply the walker swerves at each point.</source>
        <translation>各点で進路が曲がる強さです。</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>歩幅</translation>
    </message>
    <message>
        <source>How far the walker moves on in its own direction.</source>
        <translation>進行方向へ進む距離です。</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>ゆらぎ</translation>
    </message>
    <message>
        <source>The largest random jump added to each step.</source>
        <translation>各歩に加わるランダムな跳びの最大値です。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>The same seed gives the same walk on every computer.</source>
        <translation>同じシードなら、どのコンピューターでも同じウォークになります。</translation>
    </message>
    <message>
        <source>First colour</source>
        <translation>始めの色</translation>
    </message>
    <message>
        <source>The colour at the start of the path.</source>
        <translation>経路の始点の色です。</translation>
    </message>
    <message>
        <source>Second colour</source>
        <translation>終わりの色</translation>
    </message>
    <message>
        <source>The colour at the end of the path.</source>
        <translation>経路の終点の色です。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>The width of the line.</source>
        <translation>線の太さです。</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>再生時間</translation>
    </message>
    <message>
        <source>How long the walk takes to draw itself.</source>
        <translation>ウォークを描き終えるまでの時間です。</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>繰り返し</translation>
    </message>
    <message>
        <source>Starts again when it reaches the end.</source>
        <translation>終わりに達すると最初から始めます。</translation>
    </message>
    <message>
        <source>Sparks</source>
        <translation>火花</translation>
    </message>
    <message>
        <source>Sparks fly from the tip, and the tip blooms.</source>
        <translation>先端から火花が飛び、先端が輝きます。</translation>
    </message>
    <message>
        <source>Globe</source>
        <translation>球体</translation>
    </message>
    <message>
        <source>Shows a translucent sphere, which dims the far side of the path.</source>
        <translation>半透明の球を表示し、経路の向こう側を暗くします。</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>The downward acceleration: 9.81 on Earth, 1.62 on the Moon.</source>
        <translation>下向きの加速度です。地球は 9.81、月は 1.62 です。</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>反復回数</translation>
    </message>
    <message>
        <source>Passes over the threads in each frame.</source>
        <translation>1 フレームごとに糸を計算する回数です。</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>床</translation>
    </message>
    <message>
        <source>The height of a solid floor.</source>
        <translation>硬い床の高さです。</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>自動調整</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>減衰</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>風</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Left eye</source>
        <translation>左目</translation>
    </message>
    <message>
        <source>Right eye</source>
        <translation>右目</translation>
    </message>
    <message>
        <source>Parallax barrier</source>
        <translation>パララックスバリア</translation>
    </message>
    <message>
        <source>Anaglyph, red/cyan</source>
        <translation>アナグリフ (赤/シアン)</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>サイドバイサイド</translation>
    </message>
    <message>
        <source>Cross-eyed</source>
        <translation>交差法</translation>
    </message>
    <message>
        <source>Stereo</source>
        <translation>立体視</translation>
    </message>
    <message>
        <source>How the two eyes&apos; pictures reach your display or glasses.</source>
        <translation>両目の画像をディスプレイやメガネに届ける方法です。</translation>
    </message>
    <message>
        <source>Swap eyes</source>
        <translation>左右を入れ替え</translation>
    </message>
    <message>
        <source>Use this if near things look far and far things near.</source>
        <translation>近くの物が遠く、遠くの物が近く見えるときに使います。</translation>
    </message>
    <message>
        <source>Wire and knots</source>
        <translation>ワイヤーと結び目</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>面</translation>
    </message>
    <message>
        <source>Surface and knots</source>
        <translation>面と結び目</translation>
    </message>
    <message>
        <source>Knots</source>
        <translation>結び目</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>ワイヤー</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>スタイル</translation>
    </message>
    <message>
        <source>How nets and models are drawn.</source>
        <translation>ネットとモデルの描き方です。</translation>
    </message>
    <message>
        <source>Parallax</source>
        <translation>視差</translation>
    </message>
    <message>
        <source>The distance between the eyes, where the screen is 1.2 high. More gives stronger stereo.</source>
        <translation>画面の高さを 1.2 としたときの両目の間隔です。大きいほど立体感が強くなります。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>奥行き</translation>
    </message>
    <message>
        <source>How far the scene lies behind the screen, where the screen is 1.2 high.</source>
        <translation>画面の高さを 1.2 としたときの、画面からシーンまでの奥行きです。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>注視点</translation>
    </message>
    <message>
        <source>The point in the middle of the view.</source>
        <translation>ビューの中央にある点です。</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>How the scene is turned about the target.</source>
        <translation>注視点を中心としたシーンの回転です。</translation>
    </message>
    <message>
        <source>The zoom: screen units per metre.</source>
        <translation>ズームです。1 メートルあたりの画面単位で表します。</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>The colour behind the scene.</source>
        <translation>シーンの背後の色です。</translation>
    </message>
    <message>
        <source>Turntable</source>
        <translation>回転台</translation>
    </message>
    <message>
        <source>Turns the view steadily about the vertical axis.</source>
        <translation>ビューを鉛直軸のまわりに回し続けます。</translation>
    </message>
    <message>
        <source>Diffuse</source>
        <translation>拡散</translation>
    </message>
    <message>
        <source>Specular</source>
        <translation>鏡面</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>環境光</translation>
    </message>
    <message>
        <source>Emissive</source>
        <translation>発光</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>法線</translation>
    </message>
    <message>
        <source>Occlusion</source>
        <translation>遮蔽</translation>
    </message>
    <message>
        <source>Metal and roughness</source>
        <translation>金属度と粗さ</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Shininess</source>
        <translation>光沢</translation>
    </message>
    <message>
        <source>Displacement</source>
        <translation>変位</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>反射</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Materials and textures</source>
        <translation>マテリアルとテクスチャ</translation>
    </message>
    <message>
        <source>embedded</source>
        <translation>埋め込み</translation>
    </message>
    <message>
        <source>on or off</source>
        <translation>オン/オフ</translation>
    </message>
    <message>
        <source>slider</source>
        <translation>スライダー</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1の変更</translation>
    </message>
    <message>
        <source>New Walk</source>
        <translation>新しいウォーク</translation>
    </message>
    <message>
        <source>The scene is empty. Use the Add menu, or drop a model on the window.</source>
        <translation>シーンは空です。追加メニューを使うか、モデルをウィンドウにドロップしてください。</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>Untick an object to hide it. Double click to rename it.</source>
        <translation>チェックを外すと非表示になります。ダブルクリックで名前を変更します。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前の変更</translation>
    </message>
    <message>
        <source>The graphics driver cannot draw a picture of this size.</source>
        <translation>グラフィックスドライバーはこの大きさの画像を描画できません。</translation>
    </message>
    <message>
        <source>Knotwork needs OpenGL 3.3, and this computer does not offer it. Update the graphics driver, or install Mesa&apos;s software renderer.</source>
        <translation>Knotwork には OpenGL 3.3 が必要ですが、このコンピューターでは使えません。グラフィックスドライバーを更新するか、Mesa のソフトウェアレンダラーをインストールしてください。</translation>
    </message>
    <message>
        <source>The graphics driver refused a shader: %1</source>
        <translation>グラフィックスドライバーがシェーダーを受け付けませんでした: %1</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>未保存の作業の復元</translation>
    </message>
    <message>
        <source>Knotwork ended before the changes to %1 were saved. Recover them as they were at %2?</source>
        <translation>%1 の変更を保存する前に Knotwork が終了しました。%2 の時点の状態に復元しますか?</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Ask Me Next Time</source>
        <translation>次回確認する</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>環境設定(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Examples…</source>
        <translation>サンプル(&amp;E)…</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>動作</translation>
    </message>
    <message>
        <source>Left drag</source>
        <translation>左ドラッグ</translation>
    </message>
    <message>
        <source>Use the tool: at first, grab a knot</source>
        <translation>ツールを使う (初めは結び目をつかむ)</translation>
    </message>
    <message>
        <source>Middle click</source>
        <translation>中クリック</translation>
    </message>
    <message>
        <source>Pin or release a knot</source>
        <translation>結び目を固定または解除</translation>
    </message>
    <message>
        <source>Turn the view</source>
        <translation>ビューを回転</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平行移動</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>ホイール</translation>
    </message>
    <message>
        <source>&amp;Mouse and Keys</source>
        <translation>マウスとキー(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About Knotwork</source>
        <translation>Knotwork について(&amp;A)</translation>
    </message>
    <message>
        <source>A workbench for elastic nets and 3D models, in true stereo.</source>
        <translation>伸縮するネットと 3D モデルを立体視で扱う作業台です。</translation>
    </message>
    <message>
        <source>The classic net follows Kohe Tokoi&apos;s 3D Net Simulator, the sphere walk josemorval&apos;s RandomWalkOnSphere, and the anaglyph Eric Dubois&apos;s matrices.</source>
        <translation>クラシックネットは Kohe Tokoi 氏の 3D Net Simulator に、球面ウォークは josemorval 氏の RandomWalkOnSphere に、アナグリフは Eric Dubois 氏の行列に基づいています。</translation>
    </message>
    <message>
        <source>The source code is under the MIT licence, and this program under the GNU GPL.</source>
        <translation>ソースコードは MIT ライセンス、このプログラムは GNU GPL です。</translation>
    </message>
    <message>
        <source>Copy Details for a Bug Report</source>
        <translation>不具合報告用の情報をコピー</translation>
    </message>
    <message>
        <source>Classic Net</source>
        <translation>クラシックネット</translation>
    </message>
    <message>
        <source>A rubber sheet that hangs by its corners.</source>
        <translation>四隅で吊るしたゴムのシートです。</translation>
    </message>
    <message>
        <source>A rubber tube that hangs by its rim.</source>
        <translation>縁で吊るしたゴムのチューブです。</translation>
    </message>
    <message>
        <source>Net and Model</source>
        <translation>ネットとモデル</translation>
    </message>
    <message>
        <source>A textured model beside a net.</source>
        <translation>ネットの隣にあるテクスチャ付きのモデルです。</translation>
    </message>
    <message>
        <source>Sphere Walk</source>
        <translation>球面ウォーク</translation>
    </message>
    <message>
        <source>A glowing random walk on a turntable.</source>
        <translation>回転台の上で光るランダムウォークです。</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>シーン</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>Autosave failed, so save your work yourself. %1</source>
        <translation>自動保存に失敗しました。手動で保存してください。%1</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>%1 の変更を保存しますか?</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Add Model</source>
        <translation>モデルの追加</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 を開いています…</translation>
    </message>
    <message>
        <source>Locate Model</source>
        <translation>モデルの場所を指定</translation>
    </message>
    <message>
        <source>Properties lists the rest.</source>
        <translation>残りはプロパティに表示されます。</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 を保存しています…</translation>
    </message>
    <message>
        <source>%1 has been changed by someone else since you opened or saved it.</source>
        <translation>%1 は、開いた後または保存した後に他で変更されています。</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>上書き</translation>
    </message>
    <message>
        <source>Save Scene</source>
        <translation>シーンの保存</translation>
    </message>
    <message>
        <source>Pack Scene</source>
        <translation>シーンのパック</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Press Space to let the net hang, then drag a knot.</source>
        <translation>スペースキーでネットを垂らし、結び目をドラッグしてみましょう。</translation>
    </message>
    <message>
        <source>Examples…</source>
        <translation>サンプル…</translation>
    </message>
    <message>
        <source>Take breaks from stereo, and stop at once if you feel eye strain, a headache or nausea. Take special care with children and with photosensitive people.</source>
        <translation>立体視ではこまめに休憩し、目の疲れ、頭痛、吐き気を感じたらすぐに中止してください。お子様や光過敏の方は特に注意してください。</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>ツールバー</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>シーン</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>表示設定</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>シミュレーション</translation>
    </message>
    <message>
        <source>Restore Layout</source>
        <translation>配置を元に戻す</translation>
    </message>
    <message>
        <source>View of the scene</source>
        <translation>シーンのビュー</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新規(&amp;N)</translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation>新しいウィンドウ(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Pack…</source>
        <translation>パック(&amp;P)…</translation>
    </message>
    <message>
        <source>Export P&amp;icture…</source>
        <translation>画像を書き出す(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Close Window</source>
        <translation>ウィンドウを閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Add Net</source>
        <translation>ネットの追加</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>元に戻す: %1</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>やり直す: %1</translation>
    </message>
    <message>
        <source>Show or Hide</source>
        <translation>表示/非表示</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Locate Model…</source>
        <translation>モデルの場所を指定…</translation>
    </message>
    <message>
        <source>Fresh Sheet</source>
        <translation>新しいシートに置換</translation>
    </message>
    <message>
        <source>Fresh Tube</source>
        <translation>新しいチューブに置換</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>追加(&amp;A)</translation>
    </message>
    <message>
        <source>Model…</source>
        <translation>モデル…</translation>
    </message>
    <message>
        <source>Add Walk</source>
        <translation>ウォークの追加</translation>
    </message>
    <message>
        <source>Wandering</source>
        <translation>さまよい</translation>
    </message>
    <message>
        <source>Brownian</source>
        <translation>ブラウン運動</translation>
    </message>
    <message>
        <source>&amp;Simulation</source>
        <translation>シミュレーション(&amp;S)</translation>
    </message>
    <message>
        <source>Run or Pause</source>
        <translation>実行/一時停止</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>コマ送り</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Paused at %1 s</source>
        <translation>%1 秒で一時停止中</translation>
    </message>
    <message>
        <source>Running, %1 s, slow motion × %2</source>
        <translation>実行中、%1 秒、スローモーション × %2</translation>
    </message>
    <message>
        <source>Running, %1 s</source>
        <translation>実行中、%1 秒</translation>
    </message>
    <message>
        <source>Knots: %1</source>
        <translation>結び目: %1</translation>
    </message>
    <message>
        <source>%1 frames/s</source>
        <translation>%1 フレーム/秒</translation>
    </message>
    <message>
        <source>Still</source>
        <translation>静止</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>全体を表示</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上面</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>側面</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Next Style</source>
        <translation>次のスタイル</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>パネル</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>全画面</translation>
    </message>
    <message>
        <source>S&amp;tereo</source>
        <translation>立体視(&amp;T)</translation>
    </message>
    <message>
        <source>Stereo On or Off</source>
        <translation>立体視のオン/オフ</translation>
    </message>
    <message>
        <source>More Parallax</source>
        <translation>視差を増やす</translation>
    </message>
    <message>
        <source>Less Parallax</source>
        <translation>視差を減らす</translation>
    </message>
    <message>
        <source>Nearer</source>
        <translation>近づける</translation>
    </message>
    <message>
        <source>Farther</source>
        <translation>遠ざける</translation>
    </message>
    <message>
        <source>Nothing holds &quot;%1&quot;, and it has fallen out of sight.</source>
        <translation>「%1」を支えるものがなく、見えない所まで落ちました。</translation>
    </message>
    <message>
        <source>Grab</source>
        <translation>つかむ</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Click a knot to pin or release it.</source>
        <translation>結び目をクリックして固定または解除します。</translation>
    </message>
    <message>
        <source>Move Knot</source>
        <translation>結び目の移動</translation>
    </message>
    <message>
        <source>Release Knot</source>
        <translation>結び目の解除</translation>
    </message>
    <message>
        <source>Pin Knot</source>
        <translation>結び目の固定</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>The language of menus, help and messages.</source>
        <translation>メニュー、ヘルプ、メッセージの言語です。</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>The colours of the window. A scene has its own background.</source>
        <translation>ウィンドウの配色です。背景はシーンごとに設定します。</translation>
    </message>
    <message>
        <source>[a, b] or [a, b, unstressed length]</source>
        <translation>[a, b] または [a, b, 自然長]</translation>
    </message>
    <message>
        <source>A thread must join two different knots.</source>
        <translation>糸は異なる 2 つの結び目をつなぐ必要があります。</translation>
    </message>
    <message>
        <source>The two knots lie at the same place, so the thread needs a length of its own.</source>
        <translation>2 つの結び目が同じ位置にあるため、糸に長さの指定が必要です。</translation>
    </message>
    <message>
        <source>a list of three or four knots</source>
        <translation>3 個または 4 個の結び目のリスト</translation>
    </message>
    <message>
        <source>Each side of a face must be a thread, and no knot may come twice.</source>
        <translation>面の各辺は糸でなければならず、同じ結び目は 2 回使えません。</translation>
    </message>
    <message>
        <source>A net needs at least one knot.</source>
        <translation>ネットには結び目が 1 つ以上必要です。</translation>
    </message>
    <message>
        <source>Free form</source>
        <translation>自由形状</translation>
    </message>
    <message>
        <source>Slack</source>
        <translation>たるみ</translation>
    </message>
    <message>
        <source>How much longer the threads are than as built: 0.05 is 5 %. Negative slack is prestress.</source>
        <translation>作成時より糸がどれだけ長いかです。0.05 は 5 % です。負の値は初期張力になります。</translation>
    </message>
    <message>
        <source>Tears</source>
        <translation>破れる</translation>
    </message>
    <message>
        <source>Threads of cord and fabric break when they carry more than they can.</source>
        <translation>ロープや布の糸は、耐えられる以上の力で切れます。</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Typical figures, as a start. Take those of a real product from its maker.</source>
        <translation>目安となる代表値です。実際の製品の値はメーカーに確認してください。</translation>
    </message>
    <message>
        <source>Silk</source>
        <translation>絹</translation>
    </message>
    <message>
        <source>Cotton</source>
        <translation>綿</translation>
    </message>
    <message>
        <source>Denim</source>
        <translation>デニム</translation>
    </message>
    <message>
        <source>Leather</source>
        <translation>革</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>質量</translation>
    </message>
    <message>
        <source>The mass of a square metre.</source>
        <translation>1 平方メートルあたりの質量です。</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>引張剛性</translation>
    </message>
    <message>
        <source>The pull on a metre of width, over the strain that it causes.</source>
        <translation>幅 1 メートルあたりの引張力を、生じるひずみで割った値です。</translation>
    </message>
    <message>
        <source>Shear</source>
        <translation>せん断剛性</translation>
    </message>
    <message>
        <source>The force along a metre of edge, over the angle by which it skews the weave.</source>
        <translation>縁 1 メートルに沿う力を、織り目がゆがむ角度で割った値です。</translation>
    </message>
    <message>
        <source>Bending</source>
        <translation>曲げ剛性</translation>
    </message>
    <message>
        <source>The bending rigidity of a metre of width.</source>
        <translation>幅 1 メートルあたりの曲げ剛性です。</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>強度</translation>
    </message>
    <message>
        <source>The pull on a metre of width at which it tears.</source>
        <translation>破れるときの幅 1 メートルあたりの引張力です。</translation>
    </message>
    <message>
        <source>Rubber band</source>
        <translation>輪ゴム</translation>
    </message>
    <message>
        <source>Nylon, 4 mm</source>
        <translation>ナイロン 4 mm</translation>
    </message>
    <message>
        <source>Polyester, 4 mm</source>
        <translation>ポリエステル 4 mm</translation>
    </message>
    <message>
        <source>Steel wire, 4 mm</source>
        <translation>ワイヤーロープ 4 mm</translation>
    </message>
    <message>
        <source>Chain, 6 mm</source>
        <translation>チェーン 6 mm</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>剛性</translation>
    </message>
    <message>
        <source>EA: the tension over the strain that it causes.</source>
        <translation>EA: 張力を、生じるひずみで割った値です。</translation>
    </message>
    <message>
        <source>The mass of a metre.</source>
        <translation>1 メートルあたりの質量です。</translation>
    </message>
    <message>
        <source>Breaks at</source>
        <translation>破断荷重</translation>
    </message>
    <message>
        <source>The tension at which it breaks.</source>
        <translation>切れるときの張力です。</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>直径</translation>
    </message>
    <message>
        <source>As it is drawn, touches things and meets the air. When off, it follows from the mass.</source>
        <translation>描画、接触、空気抵抗の計算に使う直径です。オフのときは質量から求めます。</translation>
    </message>
    <message>
        <source>Cord</source>
        <translation>ロープ</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>布</translation>
    </message>
    <message>
        <source>There is no thread %1: this net has %2.</source>
        <translation>糸 %1 はありません。このネットの糸は %2 本です。</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>摩擦</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>単色</translation>
    </message>
    <message>
        <source>Tension</source>
        <translation>張力</translation>
    </message>
    <message>
        <source>Strain</source>
        <translation>ひずみ</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Knot %1</source>
        <translation>結び目 %1</translation>
    </message>
    <message>
        <source>Selected knots: %1</source>
        <translation>選択中の結び目: %1</translation>
    </message>
    <message>
        <source>Pin at</source>
        <translation>固定位置</translation>
    </message>
    <message>
        <source>Pins the knot at these coordinates.</source>
        <translation>結び目をこの座標に固定します。</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>荷重</translation>
    </message>
    <message>
        <source>Hammock</source>
        <translation>ハンモック</translation>
    </message>
    <message>
        <source>Nylon cord under a load, coloured by tension.</source>
        <translation>荷重を受けるナイロンロープを張力で色分けしています。</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>旗</translation>
    </message>
    <message>
        <source>Cotton in a fresh breeze.</source>
        <translation>風にはためく綿の布です。</translation>
    </message>
    <message>
        <source>Tearing Net</source>
        <translation>破れるネット</translation>
    </message>
    <message>
        <source>A stretched net with a nick in it.</source>
        <translation>切れ目の入った、張られたネットです。</translation>
    </message>
    <message>
        <source>Pin Selected Knots</source>
        <translation>選択中の結び目を固定</translation>
    </message>
    <message>
        <source>Release Selected Knots</source>
        <translation>選択中の結び目を解除</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>解除</translation>
    </message>
    <message>
        <source>Cord Net</source>
        <translation>ロープのネット</translation>
    </message>
    <message>
        <source>Select by Box</source>
        <translation>矩形で選択</translation>
    </message>
    <message>
        <source>Click a knot, or drag a box around some. Shift adds, Ctrl takes away.</source>
        <translation>結び目をクリックするか、矩形で囲みます。Shift で追加、Ctrl で除外。</translation>
    </message>
    <message>
        <source>Select by Brush</source>
        <translation>ブラシで選択</translation>
    </message>
    <message>
        <source>Drag over knots to select them. Shift adds, Ctrl takes away.</source>
        <translation>結び目の上をドラッグして選択します。Shift で追加、Ctrl で除外。</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>はさみ</translation>
    </message>
    <message>
        <source>Drag across threads to cut them.</source>
        <translation>糸を横切るようにドラッグして切ります。</translation>
    </message>
    <message>
        <source>Cut Threads</source>
        <translation>糸の切断</translation>
    </message>
    <message>
        <source>Length %1 m</source>
        <translation>長さ %1 m</translation>
    </message>
    <message>
        <source>Tension %1 N</source>
        <translation>張力 %1 N</translation>
    </message>
    <message>
        <source>Find the rest shape first.</source>
        <translation>先に静止形状を求めます。</translation>
    </message>
    <message>
        <source>Find the rest shape, its forces and the lengths to cut.</source>
        <translation>静止形状とその力、切断長を求めます。</translation>
    </message>
    <message>
        <source>Flip the exported shape into an arch.</source>
        <translation>書き出す形状を上下反転してアーチにします。</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>%1 行目</translation>
    </message>
    <message>
        <source>The drawing is cut short.</source>
        <translation>図面が途中で切れています。</translation>
    </message>
    <message>
        <source>A point lies more than %L1 m from the origin. Check the unit.</source>
        <translation>原点から %L1 m を超えて離れた点があります。単位を確認してください。</translation>
    </message>
    <message>
        <source>Knots welded: %1</source>
        <translation>結合した結び目: %1</translation>
    </message>
    <message>
        <source>Doubled threads removed: %1</source>
        <translation>削除した重複する糸: %1</translation>
    </message>
    <message>
        <source>Threads of zero length removed: %1</source>
        <translation>削除した長さゼロの糸: %1</translation>
    </message>
    <message>
        <source>Lone points left out: %1</source>
        <translation>省いた孤立点: %1</translation>
    </message>
    <message>
        <source>As the file says, or metres</source>
        <translation>ファイルの指定、なければメートル</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>The unit of the file&apos;s coordinates.</source>
        <translation>ファイルの座標の単位です。</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上方向</translation>
    </message>
    <message>
        <source>Weld within</source>
        <translation>結合距離</translation>
    </message>
    <message>
        <source>Points this close become one knot.</source>
        <translation>この距離以内の点は 1 つの結び目になります。</translation>
    </message>
    <message>
        <source>Knot crossings</source>
        <translation>交点を結ぶ</translation>
    </message>
    <message>
        <source>Ties lines together where they cross.</source>
        <translation>線が交わる所を結びます。</translation>
    </message>
    <message>
        <source>Two anchors lie at the same place.</source>
        <translation>2 つのアンカーが同じ位置にあります。</translation>
    </message>
    <message>
        <source>Rope to cut</source>
        <translation>切り出すロープ</translation>
    </message>
    <message>
        <source>Largest tension</source>
        <translation>最大張力</translation>
    </message>
    <message>
        <source>Most of a breaking load</source>
        <translation>破断荷重に対する最大比</translation>
    </message>
    <message>
        <source>Slack threads</source>
        <translation>たるんだ糸</translation>
    </message>
    <message>
        <source>Ropes</source>
        <translation>ロープ</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>To cut</source>
        <translation>切断長</translation>
    </message>
    <message>
        <source>Anchors</source>
        <translation>アンカー</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>力</translation>
    </message>
    <message>
        <source>No rest shape was found.</source>
        <translation>静止形状が見つかりませんでした。</translation>
    </message>
    <message>
        <source>Nothing holds the part with knot %1. Pin it, or add a floor. Loose knots: %2.</source>
        <translation>結び目 %1 を含む部分を支えるものがありません。固定するか床を追加してください。支えのない結び目: %2。</translation>
    </message>
    <message>
        <source>Settled. Every knot is in balance to %1 of the largest tension.</source>
        <translation>静止しました。各結び目は最大張力の %1 の精度でつり合っています。</translation>
    </message>
    <message>
        <source>Settled. No knot moves more than %1 of the net&apos;s size in a frame.</source>
        <translation>静止しました。どの結び目も 1 フレームの動きはネットの大きさの %1 以下です。</translation>
    </message>
    <message>
        <source>The scene has no net.</source>
        <translation>シーンにネットがありません。</translation>
    </message>
    <message>
        <source>Diamond mesh</source>
        <translation>ひし目</translation>
    </message>
    <message>
        <source>Hexagonal mesh</source>
        <translation>六角目</translation>
    </message>
    <message>
        <source>Radial web</source>
        <translation>放射状</translation>
    </message>
    <message>
        <source>Single rope</source>
        <translation>1 本のロープ</translation>
    </message>
    <message>
        <source>Spokes</source>
        <translation>放射線</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>輪の数</translation>
    </message>
    <message>
        <source>Per knot</source>
        <translation>結びしろ</translation>
    </message>
    <message>
        <source>Rope that the cut list adds wherever a rope is tied to another on its way.</source>
        <translation>ロープが途中で他のロープと結ばれるごとに、切断リストが加える長さです。</translation>
    </message>
    <message>
        <source>Per end</source>
        <translation>端しろ</translation>
    </message>
    <message>
        <source>Rope that the cut list adds at each end of a rope.</source>
        <translation>ロープの両端それぞれに切断リストが加える長さです。</translation>
    </message>
    <message>
        <source>There are no such threads.</source>
        <translation>該当する糸がありません。</translation>
    </message>
    <message>
        <source>Each group needs a name of its own.</source>
        <translation>各グループには固有の名前が必要です。</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>The units in which results are shown.</source>
        <translation>結果を表示する単位です。</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Shows the cut list&apos;s labels on ropes and anchors.</source>
        <translation>切断リストのラベルをロープとアンカーに表示します。</translation>
    </message>
    <message>
        <source>Groups of threads</source>
        <translation>糸のグループ</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>グループ解除</translation>
    </message>
    <message>
        <source>Out of date: the scene has changed. Settle again.</source>
        <translation>シーンが変更されたため、結果は古くなっています。もう一度静止させてください。</translation>
    </message>
    <message>
        <source>Settle finds the rest shape, its forces and the lengths to cut.</source>
        <translation>「静止形状」で静止時の形と力、切断長を求めます。</translation>
    </message>
    <message>
        <source>Import Lines or Anchors…</source>
        <translation>線またはアンカーを読み込む…</translation>
    </message>
    <message>
        <source>Drawings and tables</source>
        <translation>図面と表</translation>
    </message>
    <message>
        <source>&amp;Design</source>
        <translation>設計(&amp;D)</translation>
    </message>
    <message>
        <source>Add Border Rope</source>
        <translation>縁ロープを追加</translation>
    </message>
    <message>
        <source>Group Threads Between Selected Knots</source>
        <translation>選択中の結び目の間の糸をグループ化</translation>
    </message>
    <message>
        <source>Join Two Knots by a Rope</source>
        <translation>2 つの結び目をロープでつなぐ</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>静止形状</translation>
    </message>
    <message>
        <source>Keep Settled</source>
        <translation>静止形状を保つ</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>書き出し</translation>
    </message>
    <message>
        <source>Flip the Shape into an Arch</source>
        <translation>形状を反転してアーチにする</translation>
    </message>
    <message>
        <source>Cut List</source>
        <translation>切断リスト</translation>
    </message>
    <message>
        <source>Anchor Forces</source>
        <translation>アンカーの力</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>レポート</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>計測</translation>
    </message>
    <message>
        <source>Distance %1, of which %2 is height</source>
        <translation>距離 %1、高低差 %2</translation>
    </message>
    <message>
        <source>Settling…</source>
        <translation>静止形状を求めています…</translation>
    </message>
    <message>
        <source>Write only this object to a scene or a mesh. Can be repeated.</source>
        <translation>このオブジェクトだけをシーンまたはメッシュに書き出します。複数回指定できます。</translation>
    </message>
    <message>
        <source>Expected a size such as %3, at most %1 a side, but found %2.</source>
        <translation>%3 のようなサイズ（各辺 %1 以下）が必要ですが、%2 でした。</translation>
    </message>
    <message>
        <source>A film must be the only output.</source>
        <translation>動画はほかの出力と同時に指定できません。</translation>
    </message>
    <message>
        <source>Draw a scene or a model into a picture or a film.</source>
        <translation>シーンやモデルを画像または動画に描画します。</translation>
    </message>
    <message>
        <source>A picture (PNG, JPEG, JPS) or a film (MP4, GIF, NAME-####.png).</source>
        <translation>画像（PNG、JPEG、JPS）または動画（MP4、GIF、NAME-####.png）。</translation>
    </message>
    <message>
        <source>The columns and rows of a quilt. The default is 8x6.</source>
        <translation>キルトの列数と行数。既定は 8x6 です。</translation>
    </message>
    <message>
        <source>Leaves out the background of a PNG.</source>
        <translation>PNG の背景を透明にします。</translation>
    </message>
    <message>
        <source>Film one turn round the scene, in place of the simulation.</source>
        <translation>シミュレーションの代わりに、シーンを一周する動画を撮ります。</translation>
    </message>
    <message>
        <source>The film&apos;s pictures in a second. The default is 60, or 20 for GIF.</source>
        <translation>動画の毎秒のコマ数。既定は 60、GIF では 20 です。</translation>
    </message>
    <message>
        <source>Reading the model takes longer than a file of this size should.</source>
        <translation>このサイズのファイルにしては、モデルの読み込みに時間がかかりすぎます。</translation>
    </message>
    <message>
        <source>The file %1 is missing. Please install Knotwork again.</source>
        <translation>ファイル %1 がありません。Knotwork を再インストールしてください。</translation>
    </message>
    <message>
        <source>MP4 and GIF need the program ffmpeg, which was not found. Install it, or write numbered pictures such as frame-####.png.</source>
        <translation>MP4 と GIF には ffmpeg が必要ですが、見つかりません。インストールするか、frame-####.png のような連番画像に書き出してください。</translation>
    </message>
    <message>
        <source>This does not fit the shape. Delete the key &quot;%1&quot;.</source>
        <translation>形状と一致しません。キー &quot;%1&quot; を削除してください。</translation>
    </message>
    <message>
        <source>The texture %1 was left out: the format has no place for it.</source>
        <translation>テクスチャ %1 はこの形式に格納できないため省きました。</translation>
    </message>
    <message>
        <source>STL rounds coordinates this far from the origin. Use OBJ or GLB.</source>
        <translation>原点からこれほど離れた座標は STL では丸められます。OBJ か GLB を使ってください。</translation>
    </message>
    <message>
        <source>Lines and points were left out: the format has no place for them.</source>
        <translation>線と点はこの形式に格納できないため省きました。</translation>
    </message>
    <message>
        <source>There is nothing visible to export.</source>
        <translation>書き出せる表示中のものがありません。</translation>
    </message>
    <message>
        <source>It passes through &quot;%1&quot;. Start it clear of that, with no pin inside.</source>
        <translation>&quot;%1&quot; を貫通しています。ピンを内部に置かず、離れた位置から始めてください。</translation>
    </message>
    <message>
        <source>Knots at most</source>
        <translation>結び目の上限</translation>
    </message>
    <message>
        <source>A denser model is reduced to this many knots.</source>
        <translation>これより密なモデルは、この結び目数まで減らします。</translation>
    </message>
    <message>
        <source>The model has no faces or lines to make a net of.</source>
        <translation>モデルにネットにできる面や線がありません。</translation>
    </message>
    <message>
        <source>Knots removed to reduce it: %1</source>
        <translation>間引いた結び目: %1</translation>
    </message>
    <message>
        <source>Faces without area removed: %1</source>
        <translation>削除した面積のない面: %1</translation>
    </message>
    <message>
        <source>Doubled faces removed: %1</source>
        <translation>削除した重複面: %1</translation>
    </message>
    <message>
        <source>Separate pieces: %1</source>
        <translation>分かれた部分: %1</translation>
    </message>
    <message>
        <source>The second set of texture coordinates was left out.</source>
        <translation>2 組目のテクスチャ座標は省きました。</translation>
    </message>
    <message>
        <source>Collider</source>
        <translation>衝突体</translation>
    </message>
    <message>
        <source>Nets rest on it, and cannot pass through it.</source>
        <translation>ネットはこの上に載り、通り抜けません。</translation>
    </message>
    <message>
        <source>Self collision</source>
        <translation>自己衝突</translation>
    </message>
    <message>
        <source>It collides with itself and with other nets. For fabric this is on at first.</source>
        <translation>自分自身やほかのネットと衝突します。布では最初からオンです。</translation>
    </message>
    <message>
        <source>The colour of the net&apos;s surface.</source>
        <translation>ネットの面の色。</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>立体</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>繰り返し</translation>
    </message>
    <message>
        <source>Repeats the picture, each copy this wide. When off, one copy covers the net.</source>
        <translation>画像をこの幅で繰り返します。オフのときは 1 枚でネット全体を覆います。</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>直方体</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>カプセル</translation>
    </message>
    <message>
        <source>The form of the solid.</source>
        <translation>立体の形。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>The lengths of the box&apos;s edges.</source>
        <translation>直方体の各辺の長さ。</translation>
    </message>
    <message>
        <source>The length of the capsule&apos;s straight part, along y.</source>
        <translation>カプセルの直線部分の y 方向の長さ。</translation>
    </message>
    <message>
        <source>The colour of the solid.</source>
        <translation>立体の色。</translation>
    </message>
    <message>
        <source>Anaglyph, green/magenta</source>
        <translation>アナグリフ（緑/マゼンタ）</translation>
    </message>
    <message>
        <source>Anaglyph, amber/blue</source>
        <translation>アナグリフ（琥珀/青）</translation>
    </message>
    <message>
        <source>Interlaced rows</source>
        <translation>行インターレース</translation>
    </message>
    <message>
        <source>Interlaced columns</source>
        <translation>列インターレース</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation>チェッカーボード</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>トップアンドボトム</translation>
    </message>
    <message>
        <source>Side by side, squeezed</source>
        <translation>サイドバイサイド（ハーフ）</translation>
    </message>
    <message>
        <source>Top and bottom, squeezed</source>
        <translation>トップアンドボトム（ハーフ）</translation>
    </message>
    <message>
        <source>Looking Glass quilt</source>
        <translation>Looking Glass キルト</translation>
    </message>
    <message>
        <source>The quilt&apos;s tiles across.</source>
        <translation>キルトの横方向のタイル数。</translation>
    </message>
    <message>
        <source>The quilt&apos;s tiles from bottom to top.</source>
        <translation>キルトの縦方向のタイル数。</translation>
    </message>
    <message>
        <source>Auto depth</source>
        <translation>自動奥行き</translation>
    </message>
    <message>
        <source>Sets the parallax and the depth so that stereo stays comfortable while you zoom.</source>
        <translation>ズームしても立体視が快適なように、視差と奥行きを調整します。</translation>
    </message>
    <message>
        <source>Comfort</source>
        <translation>快適さ</translation>
    </message>
    <message>
        <source>How far apart the two eyes&apos; pictures of the scene lie on this screen. The green band is comfortable.</source>
        <translation>この画面での左右の目の像のずれ。緑の帯が快適な範囲です。</translation>
    </message>
    <message>
        <source>Comfortable: %1 to %2 mm</source>
        <translation>快適: %1 ～ %2 mm</translation>
    </message>
    <message>
        <source>Too deep: %1 to %2 mm</source>
        <translation>強すぎます: %1 ～ %2 mm</translation>
    </message>
    <message>
        <source>In front</source>
        <translation>手前</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>奥</translation>
    </message>
    <message>
        <source>Of the whole picture.</source>
        <translation>画像全体の大きさ。</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>透明</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>録画内容</translation>
    </message>
    <message>
        <source>The simulation from where it is now, or one turn round the scene as it stands.</source>
        <translation>現在からのシミュレーション、または今のシーンを一周する動き。</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>フレーム数</translation>
    </message>
    <message>
        <source>The length of the film. 60 frames make a second.</source>
        <translation>動画の長さ。60 フレームで 1 秒です。</translation>
    </message>
    <message>
        <source>Display Set-up…</source>
        <translation>ディスプレイの設定…</translation>
    </message>
    <message>
        <source>Zoom, or move a grabbed knot nearer or farther</source>
        <translation>ズーム、またはつかんだ結び目を前後に動かす</translation>
    </message>
    <message>
        <source>Double click</source>
        <translation>ダブルクリック</translation>
    </message>
    <message>
        <source>In stereo, put that point on the screen&apos;s plane</source>
        <translation>立体視で、その点を画面の位置に合わせる</translation>
    </message>
    <message>
        <source>Tablecloth</source>
        <translation>テーブルクロス</translation>
    </message>
    <message>
        <source>Patterned cotton falls on a table.</source>
        <translation>柄のある綿布がテーブルに掛かります。</translation>
    </message>
    <message>
        <source>Draped Model</source>
        <translation>布を掛けたモデル</translation>
    </message>
    <message>
        <source>Silk falls on a model.</source>
        <translation>絹がモデルに掛かります。</translation>
    </message>
    <message>
        <source>Cargo Net</source>
        <translation>カーゴネット</translation>
    </message>
    <message>
        <source>A rope net falls over crates.</source>
        <translation>ロープのネットが木箱に掛かります。</translation>
    </message>
    <message>
        <source>Wear a Picture…</source>
        <translation>画像を貼る…</translation>
    </message>
    <message>
        <source>Copy Picture…</source>
        <translation>画像をコピー…</translation>
    </message>
    <message>
        <source>Record a Film…</source>
        <translation>動画を録画…</translation>
    </message>
    <message>
        <source>Export Model…</source>
        <translation>モデルを書き出す…</translation>
    </message>
    <message>
        <source>Export Selected Object…</source>
        <translation>選択したオブジェクトを書き出す…</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>%1 の場所を指定</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>テクスチャ</translation>
    </message>
    <message>
        <source>Make Net…</source>
        <translation>ネットにする…</translation>
    </message>
    <message>
        <source>Making a net…</source>
        <translation>ネットを作成しています…</translation>
    </message>
    <message>
        <source>Numbered pictures</source>
        <translation>連番画像</translation>
    </message>
    <message>
        <source>Add Solid</source>
        <translation>立体を追加</translation>
    </message>
    <message>
        <source>Drape a Cloth Over This</source>
        <translation>これに布を掛ける</translation>
    </message>
    <message>
        <source>Remove Picture</source>
        <translation>画像を外す</translation>
    </message>
    <message>
        <source>Locate Texture…</source>
        <translation>テクスチャの場所を指定…</translation>
    </message>
    <message>
        <source>Present On</source>
        <translation>プレゼンテーション先</translation>
    </message>
    <message>
        <source>Test Card</source>
        <translation>テストカード</translation>
    </message>
    <message>
        <source>Close your right eye. Which letter does your left eye see?</source>
        <translation>右目を閉じてください。左目にはどちらの文字が見えますか？</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Drag an object or an arrow to move it, a ring to turn it, the square to scale it. Ctrl snaps.</source>
        <translation>オブジェクトや矢印で移動、輪で回転、四角で拡大縮小します。Ctrl で刻みに合わせます。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>サイズ変更</translation>
    </message>
    <message>
        <source>This desktop hides where the window is, so the eyes may be swapped. In full screen (F11) they are exact.</source>
        <translation>このデスクトップはウィンドウの位置を知らせないため、左右が入れ替わることがあります。全画面（F11）では正確です。</translation>
    </message>
    <message>
        <source>Screen width</source>
        <translation>画面の幅</translation>
    </message>
    <message>
        <source>The width of the whole screen&apos;s picture, or of a projector&apos;s.</source>
        <translation>画面全体、またはプロジェクターの映像の幅。</translation>
    </message>
    <message>
        <source>Viewing distance</source>
        <translation>視距離</translation>
    </message>
    <message>
        <source>From your eyes to the screen.</source>
        <translation>目から画面までの距離。</translation>
    </message>
    <message>
        <source>This is %1 m across, so the cloth takes long to fall. If it is not, undo and set its unit.</source>
        <translation>幅が %1 m あるため、布が落ちるまで時間がかかります。違う場合は元に戻して単位を設定してください。</translation>
    </message>
    <message>
        <source>The file is cut short: it holds less than its header says.</source>
        <translation>ファイルが途中で切れています。内容がヘッダーの記載より少なくなっています。</translation>
    </message>
    <message>
        <source>To buy</source>
        <translation>購入量</translation>
    </message>
    <message>
        <source>%1, up</source>
        <translation>%1（上）</translation>
    </message>
    <message>
        <source>As usual for the format</source>
        <translation>形式の標準</translation>
    </message>
    <message>
        <source>Carries</source>
        <translation>積載質量</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>マニュアル</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>The lines cross in more places than the %L1 knots that a scene can hold.</source>
        <translation>線の交点が、シーンに置ける結び目の上限 %L1 個を超えています。</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>シミュレーション中…</translation>
    </message>
    <message>
        <source>Halve a net&apos;s spacing, and keep its size, pose and pins. Can be repeated.</source>
        <translation>ネットの間隔を半分にし、大きさ、姿勢、ピンは保ちます。繰り返し指定できます。</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>描画中…</translation>
    </message>
    <message>
        <source>This would replace %1, which the scene is made from. Choose another name.</source>
        <translation>シーンの元になっている %1 が上書きされてしまいます。別の名前を選んでください。</translation>
    </message>
    <message>
        <source>Could not write the file: the disk is full.</source>
        <translation>ファイルを書き込めませんでした。ディスクがいっぱいです。</translation>
    </message>
    <message>
        <source>No earlier object of this name holds the file %1.</source>
        <translation>これより前に、ファイル %1 を持つこの名前のオブジェクトはありません。</translation>
    </message>
    <message>
        <source>It stopped before the film was whole.</source>
        <translation>動画が完成する前に停止しました。</translation>
    </message>
    <message>
        <source>The film that was written has %L1 of its %L2 pictures.</source>
        <translation>書き出された動画には %L2 枚のうち %L1 枚しかありません。</translation>
    </message>
    <message>
        <source>The keys &quot;%1&quot; and &quot;%2&quot; disagree. Delete one of them.</source>
        <translation>キー &quot;%1&quot; と &quot;%2&quot; が食い違っています。どちらかを削除してください。</translation>
    </message>
    <message>
        <source>The new net does not have the old one&apos;s pins, loads, cuts, groups or pose.</source>
        <translation>新しいネットは、元のピン、荷重、切断、グループ、姿勢を引き継ぎません。</translation>
    </message>
    <message>
        <source>Classic rubber has no forces. Choose Cord or Fabric to get them.</source>
        <translation>クラシックゴムには力がありません。力を求めるにはロープか布を選んでください。</translation>
    </message>
    <message>
        <source>Sets the columns to the nearest whole mesh. The width is then kept when the spacing changes.</source>
        <translation>網目の数が最も近くなるように列数を決めます。以後、間隔を変えても幅は保たれます。</translation>
    </message>
    <message>
        <source>Sets the rows to the nearest whole mesh. The height is then kept when the spacing changes.</source>
        <translation>網目の数が最も近くなるように行数を決めます。以後、間隔を変えても高さは保たれます。</translation>
    </message>
    <message>
        <source>At this spacing that makes %L1 knots along one side, and the limit is %L2.</source>
        <translation>この間隔では一辺の結び目が %L1 個になります。上限は %L2 個です。</translation>
    </message>
    <message>
        <source>Sink per pass</source>
        <translation>沈み量</translation>
    </message>
    <message>
        <source>Auto sink</source>
        <translation>沈み量を自動</translation>
    </message>
    <message>
        <source>A change of shape rescales how far a knot sinks, so that the net hangs much as before. Setting that yourself switches this off.</source>
        <translation>形を変えると、ネットがほぼ同じように垂れるよう沈み量を調整します。沈み量を自分で設定するとオフになります。</translation>
    </message>
    <message>
        <source>cloth</source>
        <translation>布</translation>
    </message>
    <message>
        <source>walk</source>
        <translation>ウォーク</translation>
    </message>
    <message>
        <source>Pins removed, because they fell on a knot that has one: %L1 (%2)</source>
        <translation>すでにピンのある結び目に重なったため外したピン: %L1 (%2)</translation>
    </message>
    <message>
        <source>Cuts lost, because no new thread crosses them: %L1</source>
        <translation>横切る新しい糸がないため失われた切断: %L1</translation>
    </message>
    <message>
        <source>The group &quot;%1&quot; was removed: no new thread lies along it.</source>
        <translation>グループ &quot;%1&quot; に沿う新しい糸がないため、削除しました。</translation>
    </message>
    <message>
        <source>The pose does not fit the new shape, so the net lies as built.</source>
        <translation>姿勢が新しい形に合わないため、ネットは作成時の状態に戻りました。</translation>
    </message>
    <message>
        <source>Only a net that is built from columns and rows can be refined.</source>
        <translation>細分化できるのは、列と行で作られたネットだけです。</translation>
    </message>
    <message>
        <source>In whole meshes, the sheet is %1 × %2 m.</source>
        <translation>網目単位に丸めると、シートは %1 × %2 m です。</translation>
    </message>
    <message>
        <source>net</source>
        <translation>ネット</translation>
    </message>
    <message>
        <source>Line width</source>
        <translation>線の太さ</translation>
    </message>
    <message>
        <source>per second</source>
        <translation>毎秒</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>色分け</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>平行投影</translation>
    </message>
    <message>
        <source>Draws without perspective, while stereo is off.</source>
        <translation>立体視がオフの間、遠近感なしで描画します。</translation>
    </message>
    <message>
        <source>Pins and Loads</source>
        <translation>ピンと荷重</translation>
    </message>
    <message>
        <source>Marks pinned and loaded knots in the styles that show no other knots.</source>
        <translation>結び目を表示しないスタイルでも、ピンや荷重のある結び目に印を付けます。</translation>
    </message>
    <message>
        <source>Pins at</source>
        <translation>ピンの位置</translation>
    </message>
    <message>
        <source>The middle of the selected pins. They move together, also when you grab one.</source>
        <translation>選択中のピンの中心です。1 つをつかんだときも一緒に動きます。</translation>
    </message>
    <message>
        <source>Shape and pins</source>
        <translation>形とピン</translation>
    </message>
    <message>
        <source>Material figures</source>
        <translation>素材の数値</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>挙動</translation>
    </message>
    <message>
        <source>Look and play</source>
        <translation>見た目と再生</translation>
    </message>
    <message>
        <source>Position and angles</source>
        <translation>位置と角度</translation>
    </message>
    <message>
        <source>Metal %1, roughness %2</source>
        <translation>金属度 %1、粗さ %2</translation>
    </message>
    <message>
        <source>Unlit</source>
        <translation>ライティングなし</translation>
    </message>
    <message>
        <source>Click a row to light up the meshes that use it.</source>
        <translation>行をクリックすると、それを使うメッシュが光ります。</translation>
    </message>
    <message>
        <source>not drawn</source>
        <translation>描画されません</translation>
    </message>
    <message>
        <source>unit %1 → %2</source>
        <translation>ユニット %1 → %2</translation>
    </message>
    <message>
        <source>border</source>
        <translation>縁</translation>
    </message>
    <message>
        <source>group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Quit Knotwork?</source>
        <translation>Knotwork を終了しますか?</translation>
    </message>
    <message>
        <source>Middle click or I, while dragging</source>
        <translation>ドラッグ中に中クリックまたは I</translation>
    </message>
    <message>
        <source>Pin the knot where it is</source>
        <translation>結び目をその場に固定</translation>
    </message>
    <message>
        <source>Left drag on empty space</source>
        <translation>何もない所を左ドラッグ</translation>
    </message>
    <message>
        <source>Middle drag, right drag, Alt + left drag</source>
        <translation>中ドラッグ、右ドラッグ、Alt + 左ドラッグ</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>矢印キー</translation>
    </message>
    <message>
        <source>Shift + any way of turning</source>
        <translation>Shift + いずれかの回転操作</translation>
    </message>
    <message>
        <source>Close or cancel whatever is open, or else ask whether to quit</source>
        <translation>開いているものを閉じるか取り消す。何もなければ終了を確認</translation>
    </message>
    <message>
        <source>crate</source>
        <translation>木箱</translation>
    </message>
    <message>
        <source>foot</source>
        <translation>台座</translation>
    </message>
    <message>
        <source>stem</source>
        <translation>脚</translation>
    </message>
    <message>
        <source>trefoil</source>
        <translation>三葉結び目</translation>
    </message>
    <message>
        <source>Layered Textures</source>
        <translation>重ねたテクスチャ</translation>
    </message>
    <message>
        <source>A crate that wears four textures at once. Click them in Properties.</source>
        <translation>4 枚のテクスチャを重ねた木箱です。プロパティでクリックしてみてください。</translation>
    </message>
    <message>
        <source>Scenes, models and drawings</source>
        <translation>シーン、モデル、図面</translation>
    </message>
    <message>
        <source>These files exist already. Replace them too?</source>
        <translation>次のファイルはすでに存在します。これらも置き換えますか?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>On</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>Esc leaves full screen</source>
        <translation>Esc で全画面を終了</translation>
    </message>
    <message>
        <source>Keep Its Own Coordinates</source>
        <translation>元の座標を使う</translation>
    </message>
    <message>
        <source>The model was moved to stand beside the scene.</source>
        <translation>モデルをシーンの隣に移動しました。</translation>
    </message>
    <message>
        <source>The model was moved to stand beside the scene, and scaled by %1 to suit it.</source>
        <translation>モデルをシーンの隣に移動し、大きさを合わせるため %1 倍にしました。</translation>
    </message>
    <message>
        <source>Refine</source>
        <translation>細分化</translation>
    </message>
    <message>
        <source>Halves the spacing, and keeps the size, the drape and the pins.</source>
        <translation>間隔を半分にし、大きさ、垂れ方、ピンは保ちます。</translation>
    </message>
    <message>
        <source>Parallax needs stereo. S switches it on.</source>
        <translation>視差には立体視が必要です。S でオンになります。</translation>
    </message>
    <message>
        <source>Drag from one knot, corner or surface to another to measure between them.</source>
        <translation>結び目、角、面から別の場所へドラッグすると、その間を測ります。</translation>
    </message>
    <message>
        <source>Move Pins</source>
        <translation>ピンの移動</translation>
    </message>
    <message>
        <source>The group &quot;%1&quot; lost threads to &quot;%2&quot;, which now lies along it.</source>
        <translation>グループ &quot;%1&quot; の糸の一部が、重なった &quot;%2&quot; に移りました。</translation>
    </message>
    <message>
        <source>Auto sink is off, so the finer net will hang lower.</source>
        <translation>「沈み量を自動」がオフのため、細かくしたネットはより深く垂れます。</translation>
    </message>
    <message>
        <source>Only a drawing has layers.</source>
        <translation>レイヤーがあるのは図面だけです。</translation>
    </message>
    <message>
        <source>Only a table or a drawing takes an encoding.</source>
        <translation>文字コードを指定できるのは表と図面だけです。</translation>
    </message>
    <message>
        <source>Take these layers of a drawing, in place of those that it shows.</source>
        <translation>表示中のレイヤーの代わりに、図面のこれらのレイヤーを読み込みます。</translation>
    </message>
    <message>
        <source>The code page of a table that is not Unicode, such as windows-1252.</source>
        <translation>Unicode でない表の文字コード（例: windows-1252）。</translation>
    </message>
    <message>
        <source>There is no net to settle.</source>
        <translation>静止形状を求めるネットがありません。</translation>
    </message>
    <message>
        <source>Bytes after the last triangle left out: %1</source>
        <translation>最後の三角形の後の除外したバイト: %1</translation>
    </message>
    <message>
        <source>Curves and curved surfaces left out: %1</source>
        <translation>除外した曲線と曲面: %1</translation>
    </message>
    <message>
        <source>Faces and edges left out, which make no sense: %1</source>
        <translation>不正なため除外した面と辺: %1</translation>
    </message>
    <message>
        <source>Beams of a lattice left out: %1</source>
        <translation>除外したラティスのビーム: %1</translation>
    </message>
    <message>
        <source>The encoding &quot;%1&quot; is not known.</source>
        <translation>文字コード &quot;%1&quot; は不明です。</translation>
    </message>
    <message>
        <source>The text is not Unicode. Choose its encoding, such as windows-1252 or Shift_JIS, or save it as UTF-8.</source>
        <translation>テキストが Unicode ではありません。windows-1252 や Shift_JIS などの文字コードを選ぶか、UTF-8 で保存してください。</translation>
    </message>
    <message>
        <source>The text is not in the encoding %1.</source>
        <translation>テキストの文字コードは %1 ではありません。</translation>
    </message>
    <message>
        <source>Two columns are headed &quot;%1&quot;.</source>
        <translation>見出しが &quot;%1&quot; の列が 2 つあります。</translation>
    </message>
    <message>
        <source>Rows left out, which are not anchors: %1 (%2)</source>
        <translation>アンカーでないため除外した行: %1（%2）</translation>
    </message>
    <message>
        <source>Row %1, column &quot;%2&quot;</source>
        <translation>%1 行目、列 &quot;%2&quot;</translation>
    </message>
    <message>
        <source>Expected a number, but the cell is empty.</source>
        <translation>数値が必要ですが、セルが空です。</translation>
    </message>
    <message>
        <source>Expected a number, but found &quot;%1&quot;.</source>
        <translation>数値が必要ですが、&quot;%1&quot; があります。</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>%1 行目</translation>
    </message>
    <message>
        <source>It has %1 cells under %2 headings. Put a number that has a comma in quotes, and give every column a heading.</source>
        <translation>見出し %2 個に対してセルが %1 個あります。カンマを含む数値は引用符で囲み、すべての列に見出しを付けてください。</translation>
    </message>
    <message>
        <source>A table can have at most %L1 anchors.</source>
        <translation>表のアンカーは最大 %L1 個です。</translation>
    </message>
    <message>
        <source>The unit &quot;%1&quot; is not known. Write m, cm, mm, ft or in.</source>
        <translation>単位 &quot;%1&quot; は不明です。m、cm、mm、ft、in のいずれかを書いてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could mean two things: its mark may be a decimal one, or stand between thousands. Write all numbers with one decimal mark, and nothing between thousands.</source>
        <translation>&quot;%1&quot; は 2 通りに読めます。記号が小数点か桁区切りか分かりません。すべての数値を同じ小数点で、桁区切りなしで書いてください。</translation>
    </message>
    <message>
        <source>Layers left out: %1 (%2)</source>
        <translation>除外したレイヤー: %1（%2）</translation>
    </message>
    <message>
        <source>The DXF group %1 should be a number, but is &quot;%2&quot;.</source>
        <translation>DXF グループ %1 は数値のはずですが、&quot;%2&quot; です。</translation>
    </message>
    <message>
        <source>This is a DWG drawing. Save it as DXF.</source>
        <translation>これは DWG 図面です。DXF で保存してください。</translation>
    </message>
    <message>
        <source>Expected a DXF group code, but found &quot;%1&quot;.</source>
        <translation>DXF のグループコードが必要ですが、&quot;%1&quot; があります。</translation>
    </message>
    <message>
        <source>With its blocks, the drawing has more than %L1 parts.</source>
        <translation>ブロックを展開すると、図面の要素が %L1 個を超えます。</translation>
    </message>
    <message>
        <source>The block contains itself, or is nested too deeply.</source>
        <translation>ブロックが自身を含んでいるか、入れ子が深すぎます。</translation>
    </message>
    <message>
        <source>Blocks left out, which are not in the file: %1 (%2)</source>
        <translation>ファイルにないため除外したブロック: %1（%2）</translation>
    </message>
    <message>
        <source>Invisible entities left out: %1</source>
        <translation>除外した非表示の図形: %1</translation>
    </message>
    <message>
        <source>Entities in paper space left out: %1</source>
        <translation>除外したペーパー空間の図形: %1</translation>
    </message>
    <message>
        <source>Texts left out, which name no point: %1</source>
        <translation>点の名前でないため除外した文字: %1</translation>
    </message>
    <message>
        <source>Lines of the file left out, which make no sense: %1 (the first is &quot;%2&quot;)</source>
        <translation>不正なため除外したファイルの行: %1（最初は &quot;%2&quot;）</translation>
    </message>
    <message>
        <source>The anchors all lie on one line. Give just two for a rope.</source>
        <translation>アンカーがすべて一直線上にあります。ロープにするには 2 個だけ指定してください。</translation>
    </message>
    <message>
        <source>Expected from 2 to %L1 anchors, but found %L2.</source>
        <translation>アンカーは 2～%L1 個必要ですが、%L2 個です。</translation>
    </message>
    <message>
        <source>The drawing has no lines to make a net of.</source>
        <translation>図面にネットにできる線がありません。</translation>
    </message>
    <message>
        <source>No line is longer than the weld distance. Check the unit.</source>
        <translation>結合距離より長い線がありません。単位を確認してください。</translation>
    </message>
    <message>
        <source>Nothing is drawn in a layer &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>レイヤー &quot;%1&quot; には何も描かれていません。&quot;%2&quot; のことですか？</translation>
    </message>
    <message>
        <source>The axis that points up in the file. The usual one is Z for DXF, CSV and 3MF, and otherwise Y.</source>
        <translation>ファイルで上を向く軸です。通常、DXF、CSV、3MF は Z、それ以外は Y です。</translation>
    </message>
    <message>
        <source>Turns the object about x, then about the axis that is up, then about the third.</source>
        <translation>オブジェクトを x 軸、上向きの軸、残りの軸の順に回転します。</translation>
    </message>
    <message>
        <source>Where the object&apos;s origin lies.</source>
        <translation>オブジェクトの原点の位置です。</translation>
    </message>
    <message>
        <source>The force on each selected knot. A weight is negative along the axis that is up.</source>
        <translation>選択した各結び目にかかる力です。重さは上向きの軸で負になります。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Picture of the file</source>
        <translation>ファイルのプレビュー</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西ヨーロッパ</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中央ヨーロッパ</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>キリル文字</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>ギリシャ語</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>トルコ語</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>バルト諸語</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>ヘブライ語</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>アラビア語</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>タイ語</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日本語</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韓国語</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>簡体字中国語</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体字中国語</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>文字コード</translation>
    </message>
    <message>
        <source>The code page in which the file was saved. Choose the one in which the names look right.</source>
        <translation>ファイルを保存したときの文字コードです。名前が正しく表示されるものを選んでください。</translation>
    </message>
    <message>
        <source>Site model</source>
        <translation>敷地モデル</translation>
    </message>
    <message>
        <source>Take as</source>
        <translation>読み込み方</translation>
    </message>
    <message>
        <source>A site model only stands beside the nets, and can be a collider.</source>
        <translation>敷地モデルはネットのそばに置かれるだけで、衝突体にもできます。</translation>
    </message>
    <message>
        <source>Size: %1 m</source>
        <translation>大きさ: %1 m</translation>
    </message>
    <message>
        <source>A scene has its own units.</source>
        <translation>シーンには独自の単位があります。</translation>
    </message>
    <message>
        <source>The axis that points up in the file.</source>
        <translation>ファイルで上を向く軸です。</translation>
    </message>
    <message>
        <source>A slicer&apos;s modifiers left out: %1</source>
        <translation>除外したスライサーのモディファイア: %1</translation>
    </message>
    <message>
        <source>Columns left out: %1 (%2)</source>
        <translation>除外した列: %1（%2）</translation>
    </message>
    <message>
        <source>No row names all three columns x, y and z, or easting, northing and elevation. Put such headings above the numbers.</source>
        <translation>3 つの列名 x、y、z（または easting、northing、elevation）がそろった行がありません。数値の上に見出しを付けてください。</translation>
    </message>
    <message>
        <source>Entities left out, which give no lines: %1 (%2)</source>
        <translation>線にならないため除外した図形: %1（%2）</translation>
    </message>
    <message>
        <source>Entities taken without their thickness: %1</source>
        <translation>厚さを無視して読み込んだ図形: %1</translation>
    </message>
    <message>
        <source>Clipped blocks taken whole: %1</source>
        <translation>クリップせずに読み込んだブロック: %1</translation>
    </message>
    <message>
        <source>No point lies on a line, so the corners are pinned.</source>
        <translation>線上に点がないため、角を固定しました。</translation>
    </message>
    <message>
        <source>Ends that stop just short of a line: %1. A larger weld distance would tie them.</source>
        <translation>線にわずかに届かない端: %1。結合距離を大きくすると結ばれます。</translation>
    </message>
    <message>
        <source>The drawing states no unit. It was read in metres, and is very large.</source>
        <translation>図面に単位がありません。メートルとして読み込みましたが、非常に大きくなっています。</translation>
    </message>
    <message>
        <source>Size: %1 m, read in %2 with %3 up</source>
        <translation>大きさ: %1 m（単位 %2、%3 が上）</translation>
    </message>
    <message>
        <source>Materials that no material file describes, drawn plain: %1 (%2)</source>
        <translation>どのマテリアルファイルにも記述がなく、無地で描くマテリアル: %1 (%2)</translation>
    </message>
    <message>
        <source>Parts of the file left out: %1 (%2)</source>
        <translation>除外したファイルの部分: %1 (%2)</translation>
    </message>
    <message>
        <source>The table gives two units. Give one for all of it, or one in each heading.</source>
        <translation>表に単位が2つあります。表全体に1つ、または見出しごとに1つ指定してください。</translation>
    </message>
    <message>
        <source>Where it falls, seen from above. The default is the middle.</source>
        <translation>上から見た落下位置。既定は中央です。</translation>
    </message>
    <message>
        <source>Drop a ball into the nets, and report the peaks.</source>
        <translation>ネットに球を落とし、ピーク値を報告します。</translation>
    </message>
    <message>
        <source>Quick stepping: forces are true only at rest</source>
        <translation>高速計算: 力が正しいのは静止時のみ</translation>
    </message>
    <message>
        <source>First stop all that swings.</source>
        <translation>先にすべての揺れを止めます。</translation>
    </message>
    <message>
        <source>No object is called &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>「%1」という名前のオブジェクトはありません。「%2」のことですか?</translation>
    </message>
    <message>
        <source>A load has either a &quot;force&quot; or a &quot;mass&quot;, and only a mass can have a &quot;velocity&quot;.</source>
        <translation>荷重には &quot;force&quot; か &quot;mass&quot; のどちらかを指定します。&quot;velocity&quot; を持てるのは質量だけです。</translation>
    </message>
    <message>
        <source>The pose is damaged. Delete the key &quot;pose&quot; to start afresh.</source>
        <translation>姿勢が壊れています。キー &quot;pose&quot; を削除すると最初から始められます。</translation>
    </message>
    <message>
        <source>The mass of the ball.</source>
        <translation>球の質量。</translation>
    </message>
    <message>
        <source>The size of the ball.</source>
        <translation>球の大きさ。</translation>
    </message>
    <message>
        <source>How far it falls before it meets the net.</source>
        <translation>ネットに触れるまでの落下距離。</translation>
    </message>
    <message>
        <source>Anchor rating</source>
        <translation>アンカーの耐力</translation>
    </message>
    <message>
        <source>The force at which an anchor fails.</source>
        <translation>アンカーが破壊する力。</translation>
    </message>
    <message>
        <source>The ball is rigid, and so are the anchors. Rope stretches in proportion to its load, and knots neither slip nor weaken it. Real knots, wear and sunlight can each halve its strength. This does not replace a physical test.</source>
        <translation>球とアンカーは剛体です。ロープは荷重に比例して伸び、結び目は滑らず、強度も下げません。実際には結び目、摩耗、日光のそれぞれで強度が半減することがあります。実物試験の代わりにはなりません。</translation>
    </message>
    <message>
        <source>test ball</source>
        <translation>試験球</translation>
    </message>
    <message>
        <source>A drop test needs a net of cord or fabric, and no classic net.</source>
        <translation>落下試験にはコードか布のネットが必要で、クラシックなネットは使えません。</translation>
    </message>
    <message>
        <source>A drop test needs gravity.</source>
        <translation>落下試験には重力が必要です。</translation>
    </message>
    <message>
        <source>The ball would meet no net there. Choose another spot, or a ball that is larger than the meshes.</source>
        <translation>その位置では球がネットに当たりません。別の位置か、網目より大きな球を選んでください。</translation>
    </message>
    <message>
        <source>The ball falls through the net, or off it.</source>
        <translation>球がネットを突き抜けるか、外へ落ちます。</translation>
    </message>
    <message>
        <source>It strikes what lies below.</source>
        <translation>下にある物に当たります。</translation>
    </message>
    <message>
        <source>A thread breaks.</source>
        <translation>糸が切れます。</translation>
    </message>
    <message>
        <source>An anchor fails.</source>
        <translation>アンカーが破壊します。</translation>
    </message>
    <message>
        <source>The net catches the ball.</source>
        <translation>ネットは球を受け止めます。</translation>
    </message>
    <message>
        <source>Fails:</source>
        <translation>不合格:</translation>
    </message>
    <message>
        <source>%1, which is %2 % of %3</source>
        <translation>%1 (%3 の %2 %)</translation>
    </message>
    <message>
        <source>Deepest point</source>
        <translation>最下点</translation>
    </message>
    <message>
        <source>%1, which is %2 below the net at rest</source>
        <translation>%1 (静止時のネットより %2 下)</translation>
    </message>
    <message>
        <source>Clearance left</source>
        <translation>残りのクリアランス</translation>
    </message>
    <message>
        <source>nothing lies below</source>
        <translation>下には何もありません</translation>
    </message>
    <message>
        <source>Peak rope force</source>
        <translation>ロープの最大張力</translation>
    </message>
    <message>
        <source>Peak anchor force, at %1</source>
        <translation>アンカーの最大力 (%1)</translation>
    </message>
    <message>
        <source>Deceleration</source>
        <translation>減速度</translation>
    </message>
    <message>
        <source>%1 m/s², or %2 g</source>
        <translation>%1 m/s² (%2 g)</translation>
    </message>
    <message>
        <source>%1 on the floor</source>
        <translation>%1 が床を押す力</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 が %2 を押す力</translation>
    </message>
    <message>
        <source>Quick stepping is set, so masses, bodies and tearing do not follow the real motion. Forces are true only at rest.</source>
        <translation>高速計算が選ばれているため、質量、物体、破断は実際の動きに従いません。力が正しいのは静止時のみです。</translation>
    </message>
    <message>
        <source>Faithful stepping would take over %L1 substeps a frame, so it is quick, and forces are true only at rest. Use longer threads.</source>
        <translation>忠実な計算には1フレームに %L1 回を超えるサブステップが必要なため高速計算を使います。力が正しいのは静止時のみです。糸を長くしてください。</translation>
    </message>
    <message>
        <source>Threads too light or too short to follow were given %1 g of extra inertia.</source>
        <translation>軽すぎるか短すぎて追えない糸に、%1 g の慣性を加えました。</translation>
    </message>
    <message>
        <source>Times that knots were stopped, to keep them from passing through something: %L1</source>
        <translation>すり抜けを防ぐために結び目を止めた回数: %L1</translation>
    </message>
    <message>
        <source>knot %1</source>
        <translation>結び目 %1</translation>
    </message>
    <message>
        <source>deepest point %1</source>
        <translation>最下点 %1</translation>
    </message>
    <message>
        <source>peak tension %1, at most %2 % of a breaking load</source>
        <translation>最大張力 %1、破断荷重の最大 %2 %</translation>
    </message>
    <message>
        <source>peak on a pin %1, at %2</source>
        <translation>ピンの最大力 %1 (%2)</translation>
    </message>
    <message>
        <source>peak acceleration %1 m/s², or %2 g</source>
        <translation>最大加速度 %1 m/s² (%2 g)</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>運動</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>弾性</translation>
    </message>
    <message>
        <source>Potential</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>Work put in</source>
        <translation>加えた仕事</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>Lowest knot</source>
        <translation>最も低い結び目</translation>
    </message>
    <message>
        <source>Largest force on a pin</source>
        <translation>ピンの最大の力</translation>
    </message>
    <message>
        <source>Force on the pin at knot %1</source>
        <translation>結び目 %1 のピンの力</translation>
    </message>
    <message>
        <source>Tension of thread %1</source>
        <translation>糸 %1 の張力</translation>
    </message>
    <message>
        <source>Settled. The forces are in balance to %1 of the weight and loads.</source>
        <translation>静止しました。力は自重と荷重の %1 の精度でつり合っています。</translation>
    </message>
    <message>
        <source>Nothing holds it. Put it over a net, or add a floor.</source>
        <translation>支えるものがありません。ネットの上に置くか、床を追加してください。</translation>
    </message>
    <message>
        <source>It does not come to rest.</source>
        <translation>静止しません。</translation>
    </message>
    <message>
        <source>With a mass it is a free body, which falls and collides. Without one it is fixed.</source>
        <translation>質量があると、落下し衝突する自由な物体になります。なければ固定されます。</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>The velocity with which a body starts.</source>
        <translation>物体の初速度。</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>反発</translation>
    </message>
    <message>
        <source>The share of its speed with which a body rebounds from the floor, colliders and other bodies.</source>
        <translation>床、衝突体、他の物体から跳ね返るときに残る速さの割合。</translation>
    </message>
    <message>
        <source>A mass that the selected knots share evenly. 0 removes it.</source>
        <translation>選択した結び目が均等に受け持つ質量。0 で取り除きます。</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>損失率</translation>
    </message>
    <message>
        <source>The share of the stretching energy that is lost in one cycle. 0 is perfectly elastic.</source>
        <translation>1周期で失われる伸びのエネルギーの割合。0 は完全弾性です。</translation>
    </message>
    <message>
        <source>At most %1 knots of a net can be plotted.</source>
        <translation>グラフにできる結び目は、1つのネットにつき %1 個までです。</translation>
    </message>
    <message>
        <source>A pin can ride only on a solid, a model or a net.</source>
        <translation>ピンを付けられるのは立体、モデル、ネットだけです。</translation>
    </message>
    <message>
        <source>A pin on a net needs the key &quot;to&quot;, with a knot of that net. Other pins must not have it.</source>
        <translation>ネットに付けるピンには、そのネットの結び目を示すキー &quot;to&quot; が必要です。他のピンには指定できません。</translation>
    </message>
    <message>
        <source>A knot cannot be tied to itself.</source>
        <translation>結び目をそれ自身に結ぶことはできません。</translation>
    </message>
    <message>
        <source>Coulomb&apos;s coefficient of friction between all things that touch.</source>
        <translation>接触するすべての物の間のクーロン摩擦係数。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Faithful</source>
        <translation>忠実</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>高速</translation>
    </message>
    <message>
        <source>Stepping</source>
        <translation>計算方法</translation>
    </message>
    <message>
        <source>Faithful stepping follows the real motion. Quick stepping is for very fine, stiff nets, and is true only at rest.</source>
        <translation>忠実な計算は実際の動きに従います。高速計算は非常に細かく硬いネット向けで、静止時のみ正確です。</translation>
    </message>
    <message>
        <source>Cord and fabric take the substeps that they need. When off, they take one quick substep for each iteration.</source>
        <translation>コードと布は必要なだけサブステップを取ります。オフにすると、反復1回につき高速なサブステップを1回取ります。</translation>
    </message>
    <message>
        <source>Slows everything that moves, beyond what the air and the materials do.</source>
        <translation>空気と素材による減衰に加えて、動くものすべてを減速させます。</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>空気</translation>
    </message>
    <message>
        <source>The density of the air. 0 is a vacuum.</source>
        <translation>空気の密度。0 は真空です。</translation>
    </message>
    <message>
        <source>The velocity of the air, which pushes cord, fabric and bodies.</source>
        <translation>コード、布、物体を押す空気の速度。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Tied to</source>
        <translation>結び先</translation>
    </message>
    <message>
        <source>Pins the knots to a solid or a model, so that they move with it, or to the nearest knots of another net.</source>
        <translation>結び目を立体やモデルに固定して一緒に動かすか、別のネットの最も近い結び目に結びます。</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Results plots these knots, their pins and the threads between them over time.</source>
        <translation>これらの結び目、そのピン、間の糸の時間変化を「結果」にグラフで示します。</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>エネルギー</translation>
    </message>
    <message>
        <source>Run the scene to see its peaks and its energy. To plot a knot, a pin or a thread, select its knots and tick Plot.</source>
        <translation>シーンを実行するとピーク値とエネルギーが表示されます。結び目、ピン、糸をグラフにするには、その結び目を選んで「グラフ」をオンにします。</translation>
    </message>
    <message>
        <source>Only faithful stepping of cord, fabric and bodies has peaks and energy.</source>
        <translation>ピーク値とエネルギーは、コード、布、物体の忠実な計算でのみ得られます。</translation>
    </message>
    <message>
        <source>At Rest</source>
        <translation>静止時</translation>
    </message>
    <message>
        <source>In Motion</source>
        <translation>運動時</translation>
    </message>
    <message>
        <source>Drop Test…</source>
        <translation>落下試験…</translation>
    </message>
    <message>
        <source>Motion over Time</source>
        <translation>動きの時間変化</translation>
    </message>
    <message>
        <source>bed</source>
        <translation>ベッド</translation>
    </message>
    <message>
        <source>chain</source>
        <translation>鎖</translation>
    </message>
    <message>
        <source>cord</source>
        <translation>ひも</translation>
    </message>
    <message>
        <source>crossbar</source>
        <translation>クロスバー</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>旗</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>枠</translation>
    </message>
    <message>
        <source>hammock</source>
        <translation>ハンモック</translation>
    </message>
    <message>
        <source>post</source>
        <translation>ポスト</translation>
    </message>
    <message>
        <source>rope</source>
        <translation>ロープ</translation>
    </message>
    <message>
        <source>top</source>
        <translation>天板</translation>
    </message>
    <message>
        <source>Safety Net</source>
        <translation>安全ネット</translation>
    </message>
    <message>
        <source>A net catches 100 kg. Results has the peaks.</source>
        <translation>ネットが 100 kg を受け止めます。ピーク値は「結果」にあります。</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>ゴール</translation>
    </message>
    <message>
        <source>A football flies into the net. Grab it and throw it again.</source>
        <translation>サッカーボールがネットに飛び込みます。つかんでもう一度投げてみましょう。</translation>
    </message>
    <message>
        <source>Trampoline</source>
        <translation>トランポリン</translation>
    </message>
    <message>
        <source>A ball of 60 kg bounces on taut fabric.</source>
        <translation>60 kg の球が張った布の上で弾みます。</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>振り子</translation>
    </message>
    <message>
        <source>1 kg on 1 m of cord. Results plots its energy.</source>
        <translation>1 m のひもに 1 kg。エネルギーは「結果」のグラフで見られます。</translation>
    </message>
    <message>
        <source>Wave on a Rope</source>
        <translation>ロープを伝わる波</translation>
    </message>
    <message>
        <source>A pluck splits in two, and each half comes back upside down.</source>
        <translation>パルスが2つに分かれ、それぞれ反転して戻ります。</translation>
    </message>
    <message>
        <source>Hanging Chain</source>
        <translation>垂れた鎖</translation>
    </message>
    <message>
        <source>A chain falls into a catenary.</source>
        <translation>鎖が落ちて懸垂線になります。</translation>
    </message>
    <message>
        <source>Run the scene first.</source>
        <translation>先にシーンを実行してください。</translation>
    </message>
    <message>
        <source>Spot, %1</source>
        <translation>位置 %1</translation>
    </message>
    <message>
        <source>Where it falls, seen from above. Selected knots set this.</source>
        <translation>上から見た落下位置。結び目を選択していればその位置になります。</translation>
    </message>
    <message>
        <source>load</source>
        <translation>荷重</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>A mass has weight and inertia. A force stays the same however the knot moves.</source>
        <translation>質量には重さと慣性があります。力は結び目がどう動いても変わりません。</translation>
    </message>
    <message>
        <source>Add Load</source>
        <translation>荷重を追加</translation>
    </message>
    <message>
        <source>Drop Test</source>
        <translation>落下試験</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>ボール</translation>
    </message>
    <message>
        <source>Add Load…</source>
        <translation>荷重を追加…</translation>
    </message>
    <message>
        <source>Falling Ball</source>
        <translation>落ちるボール</translation>
    </message>
    <message>
        <source>Calm</source>
        <translation>静める</translation>
    </message>
    <message>
        <source>Stops all that swings.</source>
        <translation>すべての揺れを止めます。</translation>
    </message>
    <message>
        <source>Calming</source>
        <translation>静めています</translation>
    </message>
    <message>
        <source>Knots stopped at contacts: %L1</source>
        <translation>接触で止めた結び目: %L1</translation>
    </message>
    <message>
        <source>Extra inertia: %1 g</source>
        <translation>追加の慣性: %1 g</translation>
    </message>
    <message>
        <source>Move Body</source>
        <translation>物体を移動</translation>
    </message>
    <message>
        <source>Drag a knot or a body to pull it, or empty space to turn. Middle click pins, the wheel zooms.</source>
        <translation>結び目や物体をドラッグして引き、何もない所をドラッグして回転します。中クリックで固定、ホイールでズーム。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in the way of the falling ball. Choose another spot, or remove it.</source>
        <translation>「%1」が球の落下を妨げています。別の位置を選ぶか、取り除いてください。</translation>
    </message>
    <message>
        <source>Calm has damped part of this run.</source>
        <translation>この実行の一部は「静める」で減衰されています。</translation>
    </message>
    <message>
        <source>For the test, damping is now 0 and stepping faithful. Undo brings your settings back.</source>
        <translation>試験のため、減衰を 0、計算方法を忠実にしました。元に戻すと設定が戻ります。</translation>
    </message>
    <message>
        <source>It strikes an anchor, or something else that is rigid.</source>
        <translation>アンカーなどの硬いものにぶつかります。</translation>
    </message>
    <message>
        <source>A body was inside a net, and was pushed out. The peaks include that push, so start it clear.</source>
        <translation>物体がネットにめり込んでいたため、押し出されました。ピークにはその力が含まれます。離れた位置から始めてください。</translation>
    </message>
    <message>
        <source>A body struck a pin. Both are rigid, so the peak force there means nothing.</source>
        <translation>物体がピンにぶつかりました。どちらも剛体なので、そこでのピークの力に意味はありません。</translation>
    </message>
    <message>
        <source>A body was inside a net</source>
        <translation>物体がネットにめり込んでいました</translation>
    </message>
    <message>
        <source>Only a net of cord can be given a tension.</source>
        <translation>張力を指定できるのはロープのネットだけです。</translation>
    </message>
    <message>
        <source>Find the least tension at which the net sags no more than this under its loads.</source>
        <translation>荷重時のたわみがこの値以下になる最小の張力を求めます。</translation>
    </message>
    <message>
        <source>Largest push in a bar</source>
        <translation>バーの最大圧縮力</translation>
    </message>
    <message>
        <source>Most of a breaking or buckling load</source>
        <translation>破断・座屈荷重に対する最大比</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>バー</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>使用率</translation>
    </message>
    <message>
        <source>Buckles at</source>
        <translation>座屈荷重</translation>
    </message>
    <message>
        <source>Quick stepping is set, but bars and rings are always stepped faithfully.</source>
        <translation>高速ステップが設定されていますが、バーとリングは常に忠実に計算されます。</translation>
    </message>
    <message>
        <source>No lengths give the ropes the tension that is set, so they are cut as if they stayed as built. Settle shows where.</source>
        <translation>指定の張力になる長さがないため、ロープは初期形状のままとして切られています。場所は「静止形状」で確認できます。</translation>
    </message>
    <message>
        <source>At a tension of %1 N it sags %2 m under its loads.</source>
        <translation>張力 %1 N のとき、荷重時のたわみは %2 m です。</translation>
    </message>
    <message>
        <source>Largest sag</source>
        <translation>最大たわみ</translation>
    </message>
    <message>
        <source>The part with knot %1 slides away, since all of its pins slide the way that it is pulled. Fix one of them.</source>
        <translation>結び目 %1 を含む部分は、すべてのピンが引かれる向きにスライドするため滑り去ります。どれか 1 つを固定してください。</translation>
    </message>
    <message>
        <source>The bar at knot %1 topples. Guy it on all sides, or shorten its guys.</source>
        <translation>結び目 %1 のバーが倒れます。全方向に支線を張るか、支線を短くしてください。</translation>
    </message>
    <message>
        <source>The bar at knot %1 is part of a mechanism: it can move without any force. Brace it, or tighten its ropes.</source>
        <translation>結び目 %1 のバーは不安定な機構の一部で、力がなくても動きます。筋かいを入れるか、ロープを張ってください。</translation>
    </message>
    <message>
        <source>It flutters in this wind, most of all at knot %1, and has no rest shape. Tighten it there, or run it to see the peaks.</source>
        <translation>この風でははためき（最大は結び目 %1）、静止形状がありません。その部分を張るか、実行してピークを確認してください。</translation>
    </message>
    <message>
        <source>No rest shape was found. The forces are furthest from balance at knot %1. Run it to see what moves, and settle from there.</source>
        <translation>静止形状が見つかりませんでした。力の不釣り合いが最も大きいのは結び目 %1 です。実行して動く部分を確認し、そこから静止形状を求めてください。</translation>
    </message>
    <message>
        <source>The bar from knot %1 to %2 buckles: it is pushed with %3 N, and Euler&apos;s load is %4 N. Make it thicker or shorter.</source>
        <translation>結び目 %1 から %2 のバーが座屈します。圧縮力は %3 N、オイラー荷重は %4 N です。太くするか短くしてください。</translation>
    </message>
    <message>
        <source>The bar from knot %1 to %2 is overloaded, at %3 % of its strength. Make it thicker.</source>
        <translation>結び目 %1 から %2 のバーは過負荷です（強度の %3 %）。太くしてください。</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>鋼</translation>
    </message>
    <message>
        <source>Aluminium</source>
        <translation>アルミニウム</translation>
    </message>
    <message>
        <source>Timber</source>
        <translation>木材</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>肉厚</translation>
    </message>
    <message>
        <source>The thickness of a tube&apos;s wall. When off, it is a solid rod.</source>
        <translation>管の肉厚です。オフにすると中実の丸棒になります。</translation>
    </message>
    <message>
        <source>EI: the bending rigidity, from which the load at which it buckles follows.</source>
        <translation>EI: 曲げ剛性です。座屈荷重はこれで決まります。</translation>
    </message>
    <message>
        <source>Bar&apos;s name</source>
        <translation>バーの名前</translation>
    </message>
    <message>
        <source>What the list of bars calls it.</source>
        <translation>バーの一覧に表示される名前です。</translation>
    </message>
    <message>
        <source>%1, %2 mm</source>
        <translation>%1、%2 mm</translation>
    </message>
    <message>
        <source>Nylon rope</source>
        <translation>ナイロンロープ</translation>
    </message>
    <message>
        <source>Polyester rope</source>
        <translation>ポリエステルロープ</translation>
    </message>
    <message>
        <source>HMPE rope</source>
        <translation>HMPE ロープ</translation>
    </message>
    <message>
        <source>Wire rope, 7 × 19</source>
        <translation>ワイヤロープ 7 × 19</translation>
    </message>
    <message>
        <source>The stretch that a data sheet gives at a share of the breaking load. It sets the stiffness.</source>
        <translation>データシートにある、破断荷重の一定割合での伸びです。これで剛性が決まります。</translation>
    </message>
    <message>
        <source>At share of break</source>
        <translation>破断荷重比</translation>
    </message>
    <message>
        <source>The share of the breaking load at which it stretches that much.</source>
        <translation>その伸びになるときの、破断荷重に対する割合です。</translation>
    </message>
    <message>
        <source>Rope&apos;s name</source>
        <translation>ロープの名前</translation>
    </message>
    <message>
        <source>What the list of rope to buy calls it. The window remembers a rope that has a name.</source>
        <translation>購入リストに表示される名前です。名前を付けたロープは記憶されます。</translation>
    </message>
    <message>
        <source>In place of slack: each rope of cord is cut so that this is its largest tension under the net&apos;s own weight.</source>
        <translation>たるみの代わりに指定します。ネットの自重のもとで最大張力がこの値になるよう各ロープを切ります。</translation>
    </message>
    <message>
        <source>Own material</source>
        <translation>独自の素材</translation>
    </message>
    <message>
        <source>Gives the group another rope and slack than the rest of the net, or makes it bars.</source>
        <translation>グループにネットの他の部分と異なるロープとたるみを与えるか、バーにします。</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>バー</translation>
    </message>
    <message>
        <source>Cord only pulls. A bar pushes too.</source>
        <translation>ロープは引くだけです。バーは押すこともできます。</translation>
    </message>
    <message>
        <source>Rings removed, because the new shape has no thread for them: %L1</source>
        <translation>新しい形状に対応する糸がないため外したリング: %L1</translation>
    </message>
    <message>
        <source>rigging</source>
        <translation>リギング</translation>
    </message>
    <message>
        <source>bars</source>
        <translation>バー</translation>
    </message>
    <message>
        <source>The net has no other rope that knot %1 could ride along.</source>
        <translation>結び目 %1 が沿って動ける別のロープがネットにありません。</translation>
    </message>
    <message>
        <source>The two ends lie at the same place.</source>
        <translation>両端が同じ位置にあります。</translation>
    </message>
    <message>
        <source>Ring&apos;s friction</source>
        <translation>リングの摩擦</translation>
    </message>
    <message>
        <source>Between the ring and its rope: about 0.02 for a good pulley, and 0.2 for a plain ring.</source>
        <translation>リングとロープの間の摩擦です。良い滑車で約 0.02、普通のリングで約 0.2 です。</translation>
    </message>
    <message>
        <source>A pin that is tied to something cannot slide.</source>
        <translation>何かに結ばれたピンはスライドできません。</translation>
    </message>
    <message>
        <source>A pin slides along one direction that is not zero, or in the plane of two that differ.</source>
        <translation>ピンはゼロでない 1 方向、または異なる 2 方向の平面でスライドします。</translation>
    </message>
    <message>
        <source>A net can have at most %L1 rings.</source>
        <translation>1 つのネットのリングは最大 %L1 個です。</translation>
    </message>
    <message>
        <source>Knot %1 is an end of thread %2, so it cannot ride along it. Give the ring a knot of its own.</source>
        <translation>結び目 %1 は糸 %2 の端なので、それに沿っては動けません。リング専用の結び目を用意してください。</translation>
    </message>
    <message>
        <source>A ring rides along rope, and thread %1 is a bar. Use a pin that slides.</source>
        <translation>リングはロープに沿って動きますが、糸 %1 はバーです。スライドするピンを使ってください。</translation>
    </message>
    <message>
        <source>At most %L1 rings can start on one thread.</source>
        <translation>1 本の糸から始められるリングは最大 %L1 個です。</translation>
    </message>
    <message>
        <source>edges</source>
        <translation>稜線</translation>
    </message>
    <message>
        <source>mast</source>
        <translation>マスト</translation>
    </message>
    <message>
        <source>The gap leaves no room in the frame for a mesh.</source>
        <translation>すき間が大きく、枠内に網目が入りません。</translation>
    </message>
    <message>
        <source>In whole meshes, the net does not fit in the frame. Widen the gap.</source>
        <translation>網目を整数にすると、ネットが枠に収まりません。すき間を広げてください。</translation>
    </message>
    <message>
        <source>lacing</source>
        <translation>レーシング</translation>
    </message>
    <message>
        <source>The length of the mast.</source>
        <translation>マストの長さです。</translation>
    </message>
    <message>
        <source>The distance between neighbouring anchors.</source>
        <translation>隣り合うアンカー間の距離です。</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>段数</translation>
    </message>
    <message>
        <source>The ropes that run level round it.</source>
        <translation>水平に一周するロープの数です。</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>網目数</translation>
    </message>
    <message>
        <source>The meshes across each face.</source>
        <translation>各面の横方向の網目の数です。</translation>
    </message>
    <message>
        <source>The size of the frame, from eye to eye.</source>
        <translation>アイからアイまでの枠の寸法です。</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>すき間</translation>
    </message>
    <message>
        <source>The room for the lacing, between the frame and the net.</source>
        <translation>枠とネットの間の、レーシングのための間隔です。</translation>
    </message>
    <message>
        <source>Eyes every</source>
        <translation>アイの間隔</translation>
    </message>
    <message>
        <source>The distance between the frame&apos;s eyes.</source>
        <translation>枠のアイ同士の距離です。</translation>
    </message>
    <message>
        <source>My ropes</source>
        <translation>マイロープ</translation>
    </message>
    <message>
        <source>The ropes that you have named. Deleting a rope&apos;s name takes it off this list.</source>
        <translation>名前を付けたロープです。名前を消すとこの一覧から外れます。</translation>
    </message>
    <message>
        <source>No</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>On a line</source>
        <translation>直線上</translation>
    </message>
    <message>
        <source>In a plane</source>
        <translation>平面内</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>スライド</translation>
    </message>
    <message>
        <source>The pin moves freely along a rail, or in a plane.</source>
        <translation>ピンがレール上または平面内を自由に動きます。</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Plane faces</source>
        <translation>平面の法線</translation>
    </message>
    <message>
        <source>The direction of the rail, or the one at right angles to the plane.</source>
        <translation>レールの方向、または平面に垂直な方向です。</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>リング</translation>
    </message>
    <message>
        <source>The rope that runs through the knot slides through it, as through a pulley. A knot at a rope&apos;s end rides along the nearest other rope.</source>
        <translation>結び目を通るロープが、滑車のようにそこを滑ります。ロープの端の結び目は、最も近い別のロープに沿って動きます。</translation>
    </message>
    <message>
        <source>Find Tension for a Sag…</source>
        <translation>たわみから張力を求める…</translation>
    </message>
    <message>
        <source>List of Bars</source>
        <translation>バーの一覧</translation>
    </message>
    <message>
        <source>tensegrity</source>
        <translation>テンセグリティ</translation>
    </message>
    <message>
        <source>zipline</source>
        <translation>ジップライン</translation>
    </message>
    <message>
        <source>Play Pyramid</source>
        <translation>ロープピラミッド</translation>
    </message>
    <message>
        <source>A mast, four edge ropes at 3 kN, and three children.</source>
        <translation>マスト、3 kN の稜線ロープ 4 本、子ども 3 人。</translation>
    </message>
    <message>
        <source>Zipline</source>
        <translation>ジップライン</translation>
    </message>
    <message>
        <source>80 kg roll down 30 m of wire rope between two masts.</source>
        <translation>80 kg が 2 本のマスト間の 30 m のワイヤを滑り降ります。</translation>
    </message>
    <message>
        <source>Tensegrity</source>
        <translation>テンセグリティ</translation>
    </message>
    <message>
        <source>Three bars that do not touch, held by nine ropes.</source>
        <translation>互いに触れない 3 本のバーを 9 本のロープが支えます。</translation>
    </message>
    <message>
        <source>Loft Net</source>
        <translation>ロフトネット</translation>
    </message>
    <message>
        <source>pyramid</source>
        <translation>ピラミッド</translation>
    </message>
    <message>
        <source>Laced Net</source>
        <translation>枠付きネット</translation>
    </message>
    <message>
        <source>Finds the least tension at which the net sags no more than this under its loads of %1.</source>
        <translation>荷重 %1 のもとでたわみがこの値以下になる最小の張力を求めます。</translation>
    </message>
    <message>
        <source>The net has no loads, so this is its sag under its own weight. To add one, select a knot first.</source>
        <translation>ネットに荷重がないため、これは自重によるたわみです。荷重を加えるには、先に結び目を選択してください。</translation>
    </message>
    <message>
        <source>Tension for a Sag</source>
        <translation>たわみからの張力</translation>
    </message>
    <message>
        <source>Delete Selected Knots</source>
        <translation>選択中の結び目を削除</translation>
    </message>
    <message>
        <source>Play Pyramid…</source>
        <translation>ロープピラミッド…</translation>
    </message>
    <message>
        <source>Laced Net…</source>
        <translation>枠付きネット…</translation>
    </message>
    <message>
        <source>Click where it starts and where it ends, or type its length and press Enter. With Shift, a point lies in the air.</source>
        <translation>始点と終点をクリックするか、長さを入力して Enter を押します。Shift を押すと点は空中に置かれます。</translation>
    </message>
    <message>
        <source>Draw Rope</source>
        <translation>ロープを描く</translation>
    </message>
    <message>
        <source>Draw Bar</source>
        <translation>バーを描く</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>圧縮</translation>
    </message>
    <message>
        <source>On a thread</source>
        <translation>糸の上</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>鉛直</translation>
    </message>
    <message>
        <source>Along %1</source>
        <translation>%1 方向</translation>
    </message>
    <message>
        <source>Pinned on %1</source>
        <translation>%1 に固定</translation>
    </message>
    <message>
        <source>In the air</source>
        <translation>空中</translation>
    </message>
    <message>
        <source>Pinned on the ground</source>
        <translation>地面に固定</translation>
    </message>
    <message>
        <source>Compression %1 N</source>
        <translation>圧縮 %1 N</translation>
    </message>
    <message>
        <source>A new group needs the key &quot;threads&quot;. The groups so far are: %1.</source>
        <translation>新しいグループにはキー &quot;threads&quot; が必要です。今あるグループ: %1。</translation>
    </message>
    <message>
        <source>No tension that it can bear keeps its sag within %1 m. Take stiffer or stronger rope, or allow more sag.</source>
        <translation>耐えられる張力では、たわみを %1 m 以内にできません。より硬いか強いロープにするか、たわみの許容量を増やしてください。</translation>
    </message>
    <message>
        <source>At a tension of %1 N it sags %2 m with its riders half way along.</source>
        <translation>張力 %1 N では、滑る荷重が中間にあるときのたわみは %2 m です。</translation>
    </message>
    <message>
        <source>No length gives the rope with knots %1 and %2 its tension. A free edge needs a group with a far greater tension, a heavy rope more tension, and a loose end slack.</source>
        <translation>結び目 %1 と %2 のロープは、どの長さでもその張力になりません。自由な縁にはずっと大きな張力のグループが、重いロープにはより大きな張力が、固定されていない端にはゆるみが必要です。</translation>
    </message>
    <message>
        <source>So that its bars stay as built, only the tautest rope has the tension that is set. The others have what balances it.</source>
        <translation>棒が組んだままの位置にとどまるよう、最も張ったロープだけが設定した張力になります。ほかのロープはそれとつり合う張力になります。</translation>
    </message>
    <message>
        <source>Its ropes are cut as if what it touches or is tied to neither gave nor pushed. Check their tensions.</source>
        <translation>ロープの長さは、接している物や結ばれている物が動きも押しもしないものとして求めています。張力を確認してください。</translation>
    </message>
    <message>
        <source>A net with rings cannot have self collision, which would jam them.</source>
        <translation>リングのあるネットでは自己衝突を使えません。リングが引っかかってしまいます。</translation>
    </message>
    <message>
        <source>Tension and cutting</source>
        <translation>張力と裁断</translation>
    </message>
    <message>
        <source>Settle only this load case, and give its shape and forces.</source>
        <translation>この荷重ケースだけを解き、その形状と力を出力します。</translation>
    </message>
    <message>
        <source>There is no net called &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>「%1」というネットはありません。「%2」のことですか？</translation>
    </message>
    <message>
        <source>A case can have only one roving mass on each net. Add the masses, or make a case for each.</source>
        <translation>1 つのケースで使える移動質量はネットごとに 1 つです。質量を合計するか、それぞれにケースを作ってください。</translation>
    </message>
    <message>
        <source>Only a roving mass has a spread. Give each knot its share of this one.</source>
        <translation>広がりを持てるのは移動質量だけです。この質量は各結び目に分けて与えてください。</translation>
    </message>
    <message>
        <source>A key starts with world, view, checks, project or an object&apos;s name, and a dot. Did you mean &quot;%1&quot;?</source>
        <translation>キーは world、view、checks、project またはオブジェクト名とドットで始まります。「%1」のことですか？</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作成者</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>改訂</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>ほか %L1 件</translation>
    </message>
    <message>
        <source>World</source>
        <translation>環境</translation>
    </message>
    <message>
        <source>Knots: %L1; threads: %L2; cut: %L3</source>
        <translation>結び目: %L1、糸: %L2、切断: %L3</translation>
    </message>
    <message>
        <source>Threads: %L1</source>
        <translation>糸: %L1</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>Places tried: %L1</source>
        <translation>試した位置: %L1</translation>
    </message>
    <message>
        <source>in the middle</source>
        <translation>中央</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>ケース</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>no</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>%1 at %2, on knot %3</source>
        <translation>%1、位置 %2、結び目 %3</translation>
    </message>
    <message>
        <source>%1 at %2, on knots %3</source>
        <translation>%1、位置 %2、結び目 %3</translation>
    </message>
    <message>
        <source>The pin at knot %1 slides along %2</source>
        <translation>結び目 %1 のピンは %2 の向きに滑る</translation>
    </message>
    <message>
        <source>The pin at knot %1 is tied to %2</source>
        <translation>結び目 %1 のピンは %2 に結ばれている</translation>
    </message>
    <message>
        <source>Rings: %L1, each with a friction of %2</source>
        <translation>リング: %L1 個、摩擦はそれぞれ %2</translation>
    </message>
    <message>
        <source>Rigging</source>
        <translation>リギング</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>入力条件</translation>
    </message>
    <message>
        <source>Solved by Knotwork %1.</source>
        <translation>Knotwork %1 で計算しました。</translation>
    </message>
    <message>
        <source>The design, with every knot but without models, is attached to this PDF as design.knotwork.</source>
        <translation>設計データ（すべての結び目を含み、モデルは含みません）を design.knotwork としてこの PDF に添付しています。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Limits of the model</source>
        <translation>計算モデルの限界</translation>
    </message>
    <message>
        <source>Rope stretches in proportion to its load and does not creep. Knots neither slip nor weaken it, and anchors do not yield. Real knots, wear and sunlight can each halve a rope&apos;s strength. Loads are as given, without factors, and at rest except in a drop test: a jump or a fall causes many times the force of the same weight.</source>
        <translation>ロープは荷重に比例して伸び、クリープしません。結び目は滑らず強度も下げず、アンカーは動きません。実際の結び目、摩耗、日光は、それぞれロープの強度を半分にすることがあります。荷重は入力どおりで係数を含まず、落下試験以外は静的です。跳躍や落下では、同じ重さの何倍もの力がかかります。</translation>
    </message>
    <message>
        <source>Bars are straight and pin-ended, and buckle at Euler&apos;s load.</source>
        <translation>バーはまっすぐで両端ピン接合であり、オイラー荷重で座屈します。</translation>
    </message>
    <message>
        <source>A roving mass stands on knots. Each force is the largest of the places that were tried.</source>
        <translation>移動質量は結び目の上に置かれます。各力は、試した位置の中での最大値です。</translation>
    </message>
    <message>
        <source>A dropped ball is rigid, and does not replace a physical test.</source>
        <translation>落下させるボールは剛体であり、実物試験の代わりにはなりません。</translation>
    </message>
    <message>
        <source>Clearance is that of the ropes, without what hangs from them, and not where they run down to an anchor.</source>
        <translation>クリアランスはロープのもので、吊り下がる物と、アンカーへ下りる部分は含みません。</translation>
    </message>
    <message>
        <source>A rope that is cut 1 mm wrong may change its tension by up to %1.</source>
        <translation>ロープの切断長が 1 mm 違うと、張力は最大 %1 変わることがあります。</translation>
    </message>
    <message>
        <source>Have anything that carries people checked by an engineer.</source>
        <translation>人を支えるものは、必ず技術者の確認を受けてください。</translation>
    </message>
    <message>
        <source>These are the forces on the anchors, each in its worst case and without a safety factor.</source>
        <translation>アンカーにかかる力です。それぞれ最悪のケースの値で、安全率は含みません。</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>材料表</translation>
    </message>
    <message>
        <source>Shop Drawing</source>
        <translation>製作図</translation>
    </message>
    <message>
        <source>cut %1</source>
        <translation>切断 %1</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>最大 %1</translation>
    </message>
    <message>
        <source>%1 equal steps to %2</source>
        <translation>%2 まで %1 等分</translation>
    </message>
    <message>
        <source>Ropes to cut</source>
        <translation>切断するロープ</translation>
    </message>
    <message>
        <source>Marks are in %1 from the cut end, on rope without tension. They show where it is tied. The sketches are not to scale.</source>
        <translation>印は、張力のないロープの切断端からの距離（%1）で、結ぶ位置を示します。略図は縮尺どおりではありません。</translation>
    </message>
    <message>
        <source>Sag</source>
        <translation>たわみ</translation>
    </message>
    <message>
        <source>Plan and elevations, at 1:%1</source>
        <translation>平面図と立面図（1:%1）</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Dimensions are in %1, as it hangs under its own loads. Print at actual size.</source>
        <translation>寸法の単位は %1 で、常時荷重で吊られた状態のものです。原寸で印刷してください。</translation>
    </message>
    <message>
        <source>The floor is at a height of %1.</source>
        <translation>床の高さは %1 です。</translation>
    </message>
    <message>
        <source>The orange shape is the deepest sag, in the case %1.</source>
        <translation>オレンジの形状は、ケース %1 での最大のたわみです。</translation>
    </message>
    <message>
        <source>Each rope&apos;s type stands nearer to the end that its marks count from.</source>
        <translation>各ロープの種類は、印を数え始める端の近くに記しています。</translation>
    </message>
    <message>
        <source>Ropes with no room for a label: %L1. The cut list has the knots of each.</source>
        <translation>ラベルを置けなかったロープ: %L1 本。それぞれの結び目は切断リストにあります。</translation>
    </message>
    <message>
        <source>Seen from above it encloses no area, so no snow can lie on it. Put masses on its knots.</source>
        <translation>上から見て囲む面積がないため、雪は載りません。結び目に質量を置いてください。</translation>
    </message>
    <message>
        <source>Own loads</source>
        <translation>常時荷重</translation>
    </message>
    <message>
        <source>The roving mass was at knot %1.</source>
        <translation>移動質量は結び目 %1 にありました。</translation>
    </message>
    <message>
        <source>The net has no free knot to stand on. Unpin one, or draw a knot on a rope.</source>
        <translation>このネットには乗れる自由な結び目がありません。ピンを外すか、ロープ上に結び目を描いてください。</translation>
    </message>
    <message>
        <source>Force on an anchor</source>
        <translation>アンカーの力</translation>
    </message>
    <message>
        <source>Deflection</source>
        <translation>変位</translation>
    </message>
    <message>
        <source>netting</source>
        <translation>網地</translation>
    </message>
    <message>
        <source>mass at knot %1</source>
        <translation>質量は結び目 %1</translation>
    </message>
    <message>
        <source>Safety factor of bars</source>
        <translation>バーの安全率</translation>
    </message>
    <message>
        <source>Safety factor of ropes</source>
        <translation>ロープの安全率</translation>
    </message>
    <message>
        <source>A bar is overloaded, at %1 of the load at which it buckles or breaks.</source>
        <translation>バーが過負荷です。座屈または破断する荷重の %1 です。</translation>
    </message>
    <message>
        <source>A rope is overloaded, at %1 of its breaking load.</source>
        <translation>ロープが過負荷です。破断荷重の %1 です。</translation>
    </message>
    <message>
        <source>%1: %2, but it must be %3.</source>
        <translation>%1: %2（必要な値は %3）。</translation>
    </message>
    <message>
        <source>the floor</source>
        <translation>床</translation>
    </message>
    <message>
        <source>Clearance to %1</source>
        <translation>%1とのクリアランス</translation>
    </message>
    <message>
        <source>no contact</source>
        <translation>接触なし</translation>
    </message>
    <message>
        <source>touches</source>
        <translation>接触</translation>
    </message>
    <message>
        <source>The net touches %1.</source>
        <translation>ネットが%1に触れます。</translation>
    </message>
    <message>
        <source>passes through</source>
        <translation>貫通</translation>
    </message>
    <message>
        <source>The net passes through %1.</source>
        <translation>ネットが%1を通り抜けます。</translation>
    </message>
    <message>
        <source>An answer</source>
        <translation>解</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Catching the ball</source>
        <translation>ボールの捕捉</translation>
    </message>
    <message>
        <source>caught</source>
        <translation>捕捉</translation>
    </message>
    <message>
        <source>strikes something</source>
        <translation>衝突</translation>
    </message>
    <message>
        <source>not caught</source>
        <translation>捕捉できず</translation>
    </message>
    <message>
        <source>The ball strikes an anchor, or something else that is rigid.</source>
        <translation>ボールがアンカーなどの硬いものにぶつかります。</translation>
    </message>
    <message>
        <source>A clearance is asked for, but no rope hangs over a floor or near a site.</source>
        <translation>クリアランスが指定されていますが、床の上や現場の近くにあるロープがありません。</translation>
    </message>
    <message>
        <source>FAILS %1 of %2 checks.</source>
        <translation>不合格: %2 項目中 %1 項目。</translation>
    </message>
    <message>
        <source>No check fails, but not everything was checked.</source>
        <translation>不合格はありませんが、未照査の項目があります。</translation>
    </message>
    <message>
        <source>PASSES every check.</source>
        <translation>すべての照査に合格。</translation>
    </message>
    <message>
        <source>No check fails, but a safety factor is not set.</source>
        <translation>不合格はありませんが、安全率が未設定です。</translation>
    </message>
    <message>
        <source>square</source>
        <translation>角目</translation>
    </message>
    <message>
        <source>diamond</source>
        <translation>菱目</translation>
    </message>
    <message>
        <source>hexagonal</source>
        <translation>六角目</translation>
    </message>
    <message>
        <source>%1 meshes (%2) of %3 from knot to knot, %4 unstretched</source>
        <translation>%1 目（%2）、節間 %3、無張力で %4</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation>クリアランス</translation>
    </message>
    <message>
        <source>Netting</source>
        <translation>網地</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>FAIL</source>
        <translation>不合格</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>照査</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>照査項目</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>計算値</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>要求値</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>ケース</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>アンカー</translation>
    </message>
    <message>
        <source>Netting of %1: %2</source>
        <translation>%1 の網地: %2</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>One pin</source>
        <translation>ピン 1 本</translation>
    </message>
    <message>
        <source>Upwards</source>
        <translation>上向き</translation>
    </message>
    <message>
        <source>First pin</source>
        <translation>最初のピン</translation>
    </message>
    <message>
        <source>Last pin</source>
        <translation>最後のピン</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>辺</translation>
    </message>
    <message>
        <source>At a tension of %1 N it sags %2 m in its worst case.</source>
        <translation>張力 %1 N のとき、最悪のケースでのたわみは %2 m です。</translation>
    </message>
    <message>
        <source>It needs no more, and less would leave it slack.</source>
        <translation>これ以上は不要で、これより弱いと緩みます。</translation>
    </message>
    <message>
        <source>How far a net may hang below the chord or the surface between its supports.</source>
        <translation>支点を結ぶ弦または面から、ネットが下がってよい距離です。</translation>
    </message>
    <message>
        <source>Only the case &quot;%1&quot; was solved, of %2.</source>
        <translation>%2 ケースのうち「%1」だけを解きました。</translation>
    </message>
    <message>
        <source>The case &quot;%1&quot; has no loads.</source>
        <translation>ケース「%1」には荷重がありません。</translation>
    </message>
    <message>
        <source>It has no faces, so the clearance to it is not checked.</source>
        <translation>面がないため、クリアランスは照査されません。</translation>
    </message>
    <message>
        <source>Some long threads need more knots to sag or to carry a roving mass. Settle adds them.</source>
        <translation>長い糸の一部は、たわんだり移動質量を載せたりするのに結び目が足りません。「静止形状」で追加されます。</translation>
    </message>
    <message>
        <source>Bars are loaded only at their ends: none is checked for bending under a roving mass.</source>
        <translation>バーには両端でのみ荷重がかかります。移動質量による曲げは照査されません。</translation>
    </message>
    <message>
        <source>Without its loads it has no rest shape, so deflections count from where it is built.</source>
        <translation>荷重がないと静止形状がないため、変位は作成時の位置から測ります。</translation>
    </message>
    <message>
        <source>A case cannot have both a roving mass and a drop test.</source>
        <translation>1 つのケースに移動質量と落下試験の両方は指定できません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no group called &quot;%2&quot;.</source>
        <translation>「%1」に「%2」というグループはありません。</translation>
    </message>
    <message>
        <source>The scene has no load cases.</source>
        <translation>このシーンには荷重ケースがありません。</translation>
    </message>
    <message>
        <source>There is no case called &quot;%1&quot;. The cases are: %2.</source>
        <translation>「%1」というケースはありません。ケース: %2。</translation>
    </message>
    <message>
        <source>A scene can have at most %1 load cases.</source>
        <translation>シーンの荷重ケースは最大 %1 個です。</translation>
    </message>
    <message>
        <source>Another case is already called &quot;%1&quot;.</source>
        <translation>「%1」というケースはすでにあります。</translation>
    </message>
    <message>
        <source>Safety, ropes</source>
        <translation>ロープの安全率</translation>
    </message>
    <message>
        <source>Each rope&apos;s breaking load must be this many times its largest tension.</source>
        <translation>各ロープの破断荷重は、最大張力のこの倍数以上が必要です。</translation>
    </message>
    <message>
        <source>Safety, bars</source>
        <translation>バーの安全率</translation>
    </message>
    <message>
        <source>The load at which each bar buckles or breaks must be this many times its largest.</source>
        <translation>各バーが座屈または破断する荷重は、最大荷重のこの倍数以上が必要です。</translation>
    </message>
    <message>
        <source>The force that an anchor may carry. No safety factor is added to it.</source>
        <translation>アンカーが支えてよい力です。安全率は加えません。</translation>
    </message>
    <message>
        <source>How far loads may move a net from where it hangs under its own weight.</source>
        <translation>自重で吊られた位置から、荷重でネットが動いてよい距離です。</translation>
    </message>
    <message>
        <source>How far nets must stay from the floor, models and solids. At 0, they may touch what collides.</source>
        <translation>ネットが床、モデル、立体から保つべき距離です。0 なら、衝突する物には触れてもかまいません。</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>The title. Without one, the file&apos;s name is printed.</source>
        <translation>表題です。空ならファイル名を印刷します。</translation>
    </message>
    <message>
        <source>Who made the design.</source>
        <translation>設計した人です。</translation>
    </message>
    <message>
        <source>It is printed as typed. Without one, the day of the export is.</source>
        <translation>入力どおりに印刷します。空なら書き出した日になります。</translation>
    </message>
    <message>
        <source>A letter or a number that tells this issue from others.</source>
        <translation>この版をほかの版と区別する文字や番号です。</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>用紙</translation>
    </message>
    <message>
        <source>The size of the pages.</source>
        <translation>ページの大きさです。</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>ロープ</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>雪</translation>
    </message>
    <message>
        <source>A weight on each square metre that the net encloses, seen from above as it is built.</source>
        <translation>作成時の形を上から見て、ネットが囲む 1 平方メートルごとの重さです。</translation>
    </message>
    <message>
        <source>Roving mass</source>
        <translation>移動質量</translation>
    </message>
    <message>
        <source>A mass that is tried all over the net. Each check takes its worst place.</source>
        <translation>ネット全体で位置を試す質量です。各照査はそれぞれ最悪の位置を採ります。</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>広がり</translation>
    </message>
    <message>
        <source>The knots in a circle of this diameter share the roving mass. At 0, one knot carries it.</source>
        <translation>この直径の円内の結び目が移動質量を分担します。0 なら 1 つの結び目が支えます。</translation>
    </message>
    <message>
        <source>Long threads divided, so that they can sag and carry a roving mass: %L1</source>
        <translation>たわんだり移動質量を載せたりできるよう分割した長い糸: %L1 本</translation>
    </message>
    <message>
        <source>The whole net</source>
        <translation>ネット全体</translation>
    </message>
    <message>
        <source>The ropes on which the roving mass is tried.</source>
        <translation>移動質量を試すロープです。</translation>
    </message>
    <message>
        <source>Own wind</source>
        <translation>専用の風</translation>
    </message>
    <message>
        <source>A wind in place of that of the Simulation panel.</source>
        <translation>シミュレーションパネルの風の代わりに使う風です。</translation>
    </message>
    <message>
        <source>A ball falls into the nets, and the checks take the peaks.</source>
        <translation>ボールをネットに落とし、照査にはピーク値を使います。</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>落下位置</translation>
    </message>
    <message>
        <source>The whole mass, or the force on each of its knots. 0 removes it.</source>
        <translation>質量の合計、または各結び目にかかる力です。0 で削除します。</translation>
    </message>
    <message>
        <source>Add Person</source>
        <translation>人を追加</translation>
    </message>
    <message>
        <source>On the selected knots, or else as near to the middle as there is room.</source>
        <translation>選択した結び目に置きます。選択がなければ、中央に最も近い空いた場所に置きます。</translation>
    </message>
    <message>
        <source>Snow, wind and moving loads</source>
        <translation>雪・風・動く荷重</translation>
    </message>
    <message>
        <source>Checks, for every case</source>
        <translation>照査（全ケース共通）</translation>
    </message>
    <message>
        <source>People</source>
        <translation>人</translation>
    </message>
    <message>
        <source>New Case</source>
        <translation>新規ケース</translation>
    </message>
    <message>
        <source>Double click a name to change it.</source>
        <translation>名前をダブルクリックすると変更できます。</translation>
    </message>
    <message>
        <source>person</source>
        <translation>人</translation>
    </message>
    <message>
        <source>A load case puts people, snow, wind, a roving mass or a falling ball on top of the nets&apos; own loads. Settle solves every case with the same rope lengths, and checks them all.</source>
        <translation>荷重ケースは、ネットの常時荷重に人、雪、風、移動質量、落下するボールを加えます。「静止形状」はすべてのケースを同じロープ長で解き、照査します。</translation>
    </message>
    <message>
        <source>People and loads on %1</source>
        <translation>%1 上の人と荷重</translation>
    </message>
    <message>
        <source>Cases and Checks</source>
        <translation>ケースと照査</translation>
    </message>
    <message>
        <source>The case that the view and the tables show. The envelope has the worst forces of all.</source>
        <translation>ビューと表に表示するケースです。包絡は全ケースの最悪の力を示します。</translation>
    </message>
    <message>
        <source>Envelope</source>
        <translation>包絡</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>要再計算</translation>
    </message>
    <message>
        <source>Load Cases and Checks</source>
        <translation>荷重ケースと照査</translation>
    </message>
    <message>
        <source>A mass or a force on the selected knots, in this case alone.</source>
        <translation>選択した結び目にかける、このケースだけの質量または力です。</translation>
    </message>
    <message>
        <source>Shows the forces, the checks and the plots.</source>
        <translation>力、照査、グラフを表示します。</translation>
    </message>
    <message>
        <source>A net laced into a frame. Settle checks it under people and snow.</source>
        <translation>枠にレーシングしたネットです。「静止形状」で人と雪に対して照査します。</translation>
    </message>
    <message>
        <source>Nothing is exported while a case has no answer.</source>
        <translation>解のないケースがある間は書き出せません。</translation>
    </message>
    <message>
        <source>Title Block</source>
        <translation>表題欄</translation>
    </message>
    <message>
        <source>Finds the least tension at which the net sags no more than this in any load case but a drop test.</source>
        <translation>落下試験を除くどの荷重ケースでも、たわみがこの値以下になる最小の張力を求めます。</translation>
    </message>
    <message>
        <source>Divide Long Threads</source>
        <translation>長い糸を分割</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>three knots: the first, one on the way, and the last</source>
        <translation>3 つの結び目（最初、途中の 1 つ、最後）</translation>
    </message>
    <message>
        <source>An outline can have at most %L1 points.</source>
        <translation>輪郭の点は最大 %L1 個です。</translation>
    </message>
    <message>
        <source>An outline needs at least three points.</source>
        <translation>輪郭には 3 点以上が必要です。</translation>
    </message>
    <message>
        <source>The edge from knot %1 to %2 is sewn to that from %3 to %4 of %5</source>
        <translation>結び目 %1 から %2 までの縁は、%5 の %3 から %4 までの縁に縫われている</translation>
    </message>
    <message>
        <source>Grain</source>
        <translation>布目</translation>
    </message>
    <message>
        <source>The angle by which the weave is turned in the piece. At 0, the warp runs along z; 45 is the bias.</source>
        <translation>裁片の中で織り目を回す角度です。0 では経糸が z 方向、45 はバイアスです。</translation>
    </message>
    <message>
        <source>From the middle of the disc to its edge.</source>
        <translation>円の中心から縁までの距離です。</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>円形</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>輪郭</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>圧力</translation>
    </message>
    <message>
        <source>Pushes on fabric at right angles: up on a sheet, and outwards in a tube or a closed form.</source>
        <translation>布を垂直に押します。シートでは上向き、筒や閉じた形では外向きです。</translation>
    </message>
    <message>
        <source>Jersey</source>
        <translation>ジャージー</translation>
    </message>
    <message>
        <source>Wool</source>
        <translation>ウール</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>帆布</translation>
    </message>
    <message>
        <source>Weft</source>
        <translation>緯糸</translation>
    </message>
    <message>
        <source>The same across the weave, along its rows, where that differs.</source>
        <translation>織りの横方向（行に沿った向き）の値が異なる場合の値です。</translation>
    </message>
    <message>
        <source>An edge cannot be sewn to itself.</source>
        <translation>縁をそれ自身に縫うことはできません。</translation>
    </message>
    <message>
        <source>A net can have at most %1 seams.</source>
        <translation>1 つのネットの縫い目は最大 %1 本です。</translation>
    </message>
    <message>
        <source>A seam needs an edge of a net with faces, and the knots %1, %2 and %3 do not lie along one.</source>
        <translation>縫い目には面を持つネットの縁が必要ですが、結び目 %1、%2、%3 は 1 つの縁の上にありません。</translation>
    </message>
    <message>
        <source>No mesh fits in this piece. Choose a smaller spacing.</source>
        <translation>この裁片には網目が 1 つも入りません。間隔を小さくしてください。</translation>
    </message>
    <message>
        <source>An outline is taken from a net that is built flat and level, and this one is not.</source>
        <translation>輪郭は平らで水平に作られたネットから取りますが、これはそうではありません。</translation>
    </message>
    <message>
        <source>Unpick Seams</source>
        <translation>縫い目をほどく</translation>
    </message>
    <message>
        <source>table</source>
        <translation>テーブル</translation>
    </message>
    <message>
        <source>curtain</source>
        <translation>カーテン</translation>
    </message>
    <message>
        <source>rail</source>
        <translation>レール</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>底</translation>
    </message>
    <message>
        <source>Round Tablecloth</source>
        <translation>丸いテーブルクロス</translation>
    </message>
    <message>
        <source>A disc of wool falls on a round table.</source>
        <translation>円形のウールが丸テーブルに落ちます。</translation>
    </message>
    <message>
        <source>Curtain</source>
        <translation>カーテン</translation>
    </message>
    <message>
        <source>Its pins travel along the rail, and gather it.</source>
        <translation>ピンがレールに沿って動き、ひだを寄せます。</translation>
    </message>
    <message>
        <source>Cushion</source>
        <translation>クッション</translation>
    </message>
    <message>
        <source>Two pieces of canvas are sewn together and inflated.</source>
        <translation>2 枚の帆布を縫い合わせて膨らませます。</translation>
    </message>
    <message>
        <source>Cantilever Test</source>
        <translation>カンチレバー試験</translation>
    </message>
    <message>
        <source>A strip of cotton overhangs by twice its bending length.</source>
        <translation>綿の帯が、曲げ長さの 2 倍だけ張り出しています。</translation>
    </message>
    <message>
        <source>Drape Test</source>
        <translation>ドレープ試験</translation>
    </message>
    <message>
        <source>A disc of 30 cm hangs from one of 18 cm. Try the presets.</source>
        <translation>30 cm の円形の布が 18 cm の円板から垂れます。プリセットを試してください。</translation>
    </message>
    <message>
        <source>Sew</source>
        <translation>縫う</translation>
    </message>
    <message>
        <source>Click near an edge, and then near the one that it is to be sewn to.</source>
        <translation>縁の近くをクリックし、次に縫い合わせる相手の縁の近くをクリックします。</translation>
    </message>
    <message>
        <source>This net has no edge to sew.</source>
        <translation>このネットには縫える縁がありません。</translation>
    </message>
    <message>
        <source>Stress</source>
        <translation>応力</translation>
    </message>
    <message>
        <source>Colours threads by what they carry. Stress is the pull on a metre of width. A classic net has only strain.</source>
        <translation>糸を負担に応じて色分けします。応力は幅 1 m あたりの引張力です。クラシックのネットにはひずみしかありません。</translation>
    </message>
    <message>
        <source>frill</source>
        <translation>フリル</translation>
    </message>
    <message>
        <source>Table Cover</source>
        <translation>テーブルカバー</translation>
    </message>
    <message>
        <source>A long frill is sewn to a round top, and gathers.</source>
        <translation>長いフリルが丸い天面に縫い付けられ、ギャザーが寄ります。</translation>
    </message>
    <message>
        <source>Largest stress</source>
        <translation>最大応力</translation>
    </message>
    <message>
        <source>A rope that is sewn to fabric is not cut to its tension. Give it a negative slack instead.</source>
        <translation>布に縫い付けたロープは、張力に合わせて切られません。代わりに負のたるみを指定してください。</translation>
    </message>
    <message>
        <source>No seam runs along the selected knots.</source>
        <translation>選択した結び目に沿う縫い目はありません。</translation>
    </message>
    <message>
        <source>Cloth too stretches in proportion, and its seams are as strong as it is. Its stress at a single pin or load depends on the mesh.</source>
        <translation>布も荷重に比例して伸び、縫い目は布と同じ強さとします。単独のピンや荷重の位置での応力は網目の細かさで変わります。</translation>
    </message>
    <message>
        <source>Safety factor of cloth and ropes</source>
        <translation>布とロープの安全率</translation>
    </message>
    <message>
        <source>Safety factor of cloth</source>
        <translation>布の安全率</translation>
    </message>
    <message>
        <source>The cloth is overloaded, at %1 of its strength.</source>
        <translation>布が過負荷です。強度の %1 です。</translation>
    </message>
    <message>
        <source>Cloth, without allowances</source>
        <translation>布（縫い代なし）</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面積</translation>
    </message>
    <message>
        <source>These edges are sewn together already.</source>
        <translation>これらの縁はすでに縫い合わされています。</translation>
    </message>
    <message>
        <source>An outline is taken from closed loops, but the edge ends or branches at (%1; %2).</source>
        <translation>輪郭は閉じたループから取りますが、縁が (%1; %2) で途切れるか枝分かれしています。</translation>
    </message>
    <message>
        <source>It has no room between %1 and %2. Leave it a gap of %3 mm.</source>
        <translation>%1 と %2 の間に余地がありません。%3 mm のすき間を空けてください。</translation>
    </message>
    <message>
        <source>The pin at knot %1 lies under the floor. Raise it, or lower the floor.</source>
        <translation>結び目 %1 のピンが床より下にあります。ピンを上げるか、床を下げてください。</translation>
    </message>
    <message>
        <source>It lies in the same place as &quot;%1&quot;. Move one of them.</source>
        <translation>「%1」と同じ位置にあります。どちらかを動かしてください。</translation>
    </message>
    <message>
        <source>A net has flown apart. Try less weight, load or pressure.</source>
        <translation>ネットが飛び散りました。重さ、荷重、圧力を小さくしてください。</translation>
    </message>
    <message>
        <source>It came to rest only under heavy damping. A real one would flutter, with larger forces; run it to see.</source>
        <translation>強い減衰をかけて初めて静止しました。実物ははためき、力はもっと大きくなります。実行して確かめてください。</translation>
    </message>
</context>
</TS>
