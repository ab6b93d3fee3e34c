<w:style w:type="character" w:customStyle="1" w:styleId="Amendment">
  <w:name w:val="Amendment"/><w:basedOn w:val="DefaultParagraphFont"/>
  <w:rPr><w:strike/><w:color w:val="C00000"/></w:rPr>
</w:style>
