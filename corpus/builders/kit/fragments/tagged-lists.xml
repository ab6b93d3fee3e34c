<w:abstractNum w:abstractNumId="21">
  <w:nsid w:val="62D04B19"/><w:multiLevelType w:val="singleLevel"/>
  <w:lvl w:ilvl="0">
    <w:start w:val="1"/><w:numFmt w:val="bullet"/><w:pStyle w:val="ListBullet"/><w:lvlText w:val="•"/><w:lvlJc w:val="left"/>
    <w:pPr><w:ind w:left="720" w:hanging="360"/></w:pPr>
  </w:lvl>
</w:abstractNum>
<w:abstractNum w:abstractNumId="22">
  <w:nsid w:val="7A15C3E8"/><w:multiLevelType w:val="singleLevel"/>
  <w:lvl w:ilvl="0">
    <w:start w:val="1"/><w:numFmt w:val="decimal"/><w:pStyle w:val="ListNumber"/><w:lvlText w:val="%1."/><w:lvlJc w:val="left"/>
    <w:pPr><w:ind w:left="720" w:hanging="360"/></w:pPr>
  </w:lvl>
</w:abstractNum>
<w:num w:numId="21"><w:abstractNumId w:val="21"/></w:num>
<w:num w:numId="22"><w:abstractNumId w:val="22"/></w:num>
