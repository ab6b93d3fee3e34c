<w:ftr xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">
<w:p><w:hyperlink r:id="{link}"><w:r><w:t>Standard terms</w:t></w:r></w:hyperlink></w:p>
</w:ftr>
