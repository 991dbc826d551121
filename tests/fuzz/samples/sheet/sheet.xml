<w><si><r><t>a</t></r><rPh><t>x</t></rPh></si><si><t>b_x000D_</t></si>
<numFmts><numFmt numFmtId="164" formatCode="yy\-m"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs>
<row r="2"><c r="B2" t="s"><v>0</v></c><c t="s"><v>1</v></c><c t="inlineStr"><is><t>y</t></is></c></row>
<row><c r="B3" s="1"><v>45000</v></c><c><f>1</f><v>1.5</v></c><c t="b"><v>1</v></c><c t="e"><v>#REF!</v></c></row></w>
