import sys
from xml.etree import ElementTree
from zipfile import ZipFile

body = ElementTree.fromstring(ZipFile(sys.argv[1]).read("word/document.xml"))
for paragraph in body.iterfind(".//{*}p"):
    print("".join(each.text or "" for each in paragraph.iterfind(".//{*}t")), end="\n\n")
