<w:body xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships" xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing" xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" xmlns:wps="http://schemas.microsoft.com/office/word/2010/wordprocessingShape" xmlns:v="urn:schemas-microsoft-com:vml" xmlns:o="urn:schemas-microsoft-com:office:office">
<w:p><w:r><w:rPr><w:u w:val="single"/></w:rPr><w:t>Annex</w:t></w:r><w:r><w:t xml:space="preserve"> on a floor of 90 m</w:t></w:r><w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:t>square</w:t></w:r><w:r><w:sym w:font="Wingdings" w:char="F0FC"/></w:r></w:p>
<w:p><w:pPr><w:rPr><w:del w:id="9001" w:author="Supplier Counsel" w:date="2026-03-09T10:00:00Z"/></w:rPr></w:pPr><w:r><w:t xml:space="preserve">The loading bay is shared. </w:t></w:r></w:p>
<w:p><w:r><w:rPr><w:color w:val="4472C4" w:themeColor="accent1"/></w:rPr><w:t>Visitors sign in at the gate.</w:t></w:r></w:p>
<w:p><w:fldSimple w:instr=" DOCPROPERTY Site "><w:r><w:t>North depot</w:t></w:r></w:fldSimple></w:p>
<w:bookmarkStart w:id="9002" w:name="Title"/>
<w:sdt><w:sdtPr><w:id w:val="9003"/><w:dataBinding w:prefixMappings="xmlns:dc='http://purl.org/dc/elements/1.1/' xmlns:cp='http://schemas.openxmlformats.org/package/2006/metadata/core-properties'" w:xpath="/cp:coreProperties[1]/dc:title[1]" w:storeItemID="{{6C3C8BC8-F283-45AE-878A-BAB7291924A1}}"/><w:text/></w:sdtPr>
<w:sdtContent><w:p><w:r><w:t>Services Agreement</w:t></w:r></w:p></w:sdtContent></w:sdt>
<w:bookmarkEnd w:id="9002"/>
<w:tbl><w:tblPr><w:tblW w:w="4000" w:type="dxa"/><w:tblBorders><w:top w:val="single" w:sz="4"/><w:bottom w:val="single" w:sz="4"/></w:tblBorders><w:tblPrChange w:id="9004" w:author="Supplier Counsel" w:date="2026-03-09T10:00:00Z"><w:tblPr><w:tblW w:w="4000" w:type="dxa"/></w:tblPr></w:tblPrChange></w:tblPr>
<w:tblGrid><w:gridCol w:w="4000"/></w:tblGrid><w:tr><w:tc><w:p><w:r><w:t>Opening hours</w:t></w:r></w:p></w:tc></w:tr></w:tbl>
<w:p><w:r><w:object><v:shape id="fees" style="width:44pt;height:44pt"><v:imagedata r:id="{preview}"/></v:shape><o:OLEObject Type="Embed" ProgID="Excel.Sheet.12" ShapeID="fees" DrawAspect="Icon" ObjectID="_9005" r:id="{embedded}"/></w:object></w:r></w:p>
<w:p><w:r><w:drawing><wp:inline><wp:extent cx="1800000" cy="400000"/><wp:docPr id="9006" name="Text Box"/><a:graphic><a:graphicData uri="http://schemas.microsoft.com/office/word/2010/wordprocessingShape">
<wps:wsp><wps:cNvSpPr txBox="1"/><wps:spPr><a:xfrm><a:off x="0" y="0"/><a:ext cx="1800000" cy="400000"/></a:xfrm><a:prstGeom prst="rect"/></wps:spPr><wps:txbx><w:txbxContent><w:p><w:r><w:t>Subject to survey</w:t></w:r></w:p></w:txbxContent></wps:txbx><wps:bodyPr/></wps:wsp>
</a:graphicData></a:graphic></wp:inline></w:drawing></w:r></w:p>
</w:body>
