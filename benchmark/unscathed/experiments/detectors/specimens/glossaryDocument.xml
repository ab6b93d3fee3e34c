<w:glossaryDocument xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:docParts>
<w:docPart><w:docPartPr><w:name w:val="Notices"/></w:docPartPr><w:docPartBody><w:p><w:r><w:t>Notices must be given in writing.</w:t></w:r></w:p></w:docPartBody></w:docPart>
</w:docParts></w:glossaryDocument>
