<clbl:labelList xmlns:clbl="http://schemas.microsoft.com/office/2020/mipLabelMetadata">
<clbl:label id="{0d2f6c1a-5b7e-4c39-9a41-7e3b8f52c6d0}" enabled="1" method="Standard" siteId="{6a81c4e2-93d5-47fb-b2c8-1f0e5d7a9b34}" removed="0"/>
</clbl:labelList>
