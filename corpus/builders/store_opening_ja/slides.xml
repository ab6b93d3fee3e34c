<deck title="新規出店計画" author="店舗開発部" lang="ja-JP" footer="こもれび市場　社外秘">
<master name="こもれび" accent="2A7F8F" asian="Noto Sans CJK JP"/>
<section name="概要">
  <slide layout="Title Slide">
    <cover>2027|年度　新規出店計画</cover>
    <subtitle><p>経営会議資料</p><p size="16">店舗開発部　2026年11月18日</p></subtitle>
    <picture of="badge" at="780 30 144 108" alt="会社のロゴ"/>
    <notes>本日は出店の可否ではなく、順番と予算の確認をお願いします。</notes>
  </slide>
  <slide name="summary">
    <title>ご提案の要点</title>
    <body><p>駅前の小型店を<b>年間で6店舗</b>開業します</p><p>投資額は<b colour="C00000">総額840百万円</b>で、回収には5年を見込みます</p><p lvl="1">内装は既存店の什器を使用し、費用を抑えます</p><p>全店で、地域配送サービスを開業日から提供します</p><p>詳細は<x to="#budget">投資計画のページ</x>をご覧ください</p></body>
    <notes><p>地域配送サービスは、昨年の実験で固定客の増加につながりました。</p><p>回収期間は<b>賃料の上昇</b>を織り込んだ数字です。</p></notes>
    <comment by="経理部長" on="2026-11-10T10:30">回収期間の前提を口頭で補足してください。<reply by="開発担当" on="2026-11-10T13:05">ノートに追記しました。</reply></comment>
  </slide>
</section>
<section name="計画">
  <slide layout="Title Only">
    <title>小型店の売上は伸び続けています</title>
    <chart kind="bar" unit="百万円" at="48 118 620 365" alt="四半期ごとの売上">
      <sheet>; 郊外店; 小型店
        第1四半期; 920; 310
        第2四半期; 905; 365
        第3四半期; 880; 420
        第4四半期; 915; 470</sheet>
    </chart>
    <box at="690 170 222 150" fill="bg2" shape="roundRect" size="16" appear="whole">夕方の来店が多く、<b>総菜の比率が35％</b>に達しています</box>
  </slide>
  <slide name="budget" layout="Title Only">
    <title>候補地と投資計画</title>
    <table at="48 125 864 280" widths="130 224 170 170 170" size="16" figures="">
      <tr><td>時期</td><td>候補地</td><td algn="r">面積（㎡）</td><td algn="r">投資額（百万円）</td><td algn="r">従業員数</td></tr>
      <tr><td down="3" b="1">上期</td><td>若葉台駅前</td><td>320</td><td>150</td><td>24</td></tr>
      <tr><td>みなと通り</td><td>280</td><td>130</td><td>20</td></tr>
      <tr><td>桜坂二丁目</td><td>260</td><td>120</td><td>18</td></tr>
      <tr><td down="3" b="1">下期</td><td>中央市場前</td><td>410</td><td b="1" colour="C00000">190</td><td>32</td></tr>
      <tr><td>川端団地</td><td>250</td><td>110</td><td>16</td></tr>
      <tr><td>学園南口</td><td>300</td><td>140</td><td>22</td></tr>
    </table>
    <box at="48 440 864 28" size="13">※投資額には敷金を含みます。契約の条件は交渉中です。</box>
    <box at="790 45 110 40" turn="-10" fill="accent2" colour="bg1" b="1">暫定値</box>
    <comment by="経理部長" on="2026-11-10T10:42">中央市場前だけ高い理由を聞かれると思います。</comment>
  </slide>
  <slide layout="Title Only">
    <title>開業までの流れ</title>
    <group at="48 170 864 150" inside="0 0 720 125">
      <box at="0 0 200 125" fill="accent1" colour="bg1"><p b="1">物件契約</p><p size="15">開業の8か月前まで</p></box>
      <box at="260 0 200 125" fill="accent1" colour="bg1"><p b="1">内装工事</p><p size="15">保健所の確認を含む</p></box>
      <arrow at="200 62.5 60 0"/>
      <box at="520 0 200 125" fill="accent6" colour="bg1"><p b="1">採用と研修</p><p size="15">既存店で3週間の実習</p></box>
      <arrow at="460 62.5 60 0"/>
    </group>
    <box at="48 360 864 40">工事の開始には、<u>管理組合の承認</u>が必要です。</box>
    <notes>研修には、地域配送サービスの受付も含めます。</notes>
  </slide>
  <slide layout="Two Content">
    <title>想定されるリスクと対策</title>
    <left><p bullet="none" b="1">リスク</p><p>パート従業員の採用が遅れる</p><p>資材の価格が<b>さらに10％</b>上がる</p><p>近隣に競合店が出店する</p></left>
    <right><p bullet="none" b="1">対策</p><p>既存店から応援を出す</p><p>上期の3店舗をまとめて発注する</p><p>「地域配送|サービス」で差をつける</p></right>
  </slide>
</section>
<section name="参考">
  <slide layout="Two Content">
    <title>海外の取引先向け要約</title>
    <left lang="zh-CN"><p bullet="none" b="1">中文摘要</p><p>我们计划在车站附近开设<b>六家小型门店</b>。</p><p>供应商须在开业前60天确认交货安排。</p></left>
    <right lang="ko-KR"><p bullet="none" b="1">한국어 요약</p><p>역 근처에 <b>소형 매장 여섯 곳</b>을 열 계획입니다.</p><p>납품 일정은 추후 안내해 드립니다.</p></right>
  </slide>
  <slide>
    <title>本日ご承認いただきたい事項</title>
    <body bullet="number"><p>上期の候補地について、契約の交渉を始めること</p><p>設計費として<b>45百万円</b>を先に計上すること</p><p>進捗を<x to="https://portal.komorebi.example/stores">社内ポータル</x>で毎月報告すること</p></body>
    <notes>下期の物件は、来年4月の会議で改めて諮ります。</notes>
  </slide>
</section>
</deck>
