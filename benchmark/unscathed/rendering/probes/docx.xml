<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>
<w:p>
<w:pPr><w:shd w:val="clear" w:fill="{fill}"/><w:spacing w:line="1440" w:lineRule="exact"/><w:ind w:right="7200"/></w:pPr>
</w:p>
<w:p><w:r><w:t>{word}</w:t></w:r></w:p>
<w:sectPr><w:pgSz w:w="11520" w:h="5760"/><w:pgMar w:top="1440" w:right="1440" w:bottom="1440" w:left="1440"/></w:sectPr>
</w:body></w:document>
