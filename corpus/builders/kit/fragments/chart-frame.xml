<w:drawing>
  <wp:inline distT="0" distB="0" distL="0" distR="0">
    <wp:extent cx="5400000" cy="2520000"/><wp:effectExtent l="0" t="0" r="0" b="0"/>
    <wp:docPr id="$number" name="Chart $number" descr="$description"/><wp:cNvGraphicFramePr/>
    <a:graphic xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main">
      <a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/chart">
        <c:chart xmlns:c="http://schemas.openxmlformats.org/drawingml/2006/chart" r:id="$relationship"/>
      </a:graphicData>
    </a:graphic>
  </wp:inline>
</w:drawing>
