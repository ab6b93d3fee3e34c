<Properties xmlns="http://schemas.openxmlformats.org/officeDocument/2006/extended-properties">
<TotalTime>12</TotalTime><Words>240</Words>
</Properties>
