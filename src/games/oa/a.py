from lib import *
# abilities
def M(i,r,**k): return D(id=f'method-{i}',name=f'Method {r}',aka=[str(i),r],**k)
methods=[M(1,'I',about='Roll 4d6 six times, dropping the lowest die, and place the scores at will.',arrangement='free',dice='4d6kh3'),
M(2,'II',about='Roll 3d6 twelve times, keep six and place them at will.',arrangement='free',dice='3d6',rolls=2),
M(3,'III',about='Roll 3d6 six times for each ability, and keep one of its six.',arrangement='in-order',dice='3d6',rolls=6),
M(4,'IV',about='Roll twelve whole characters on 3d6 in order, and keep one.',arrangement='whole-sets',dice='3d6',rolls=12),
D(id='npc-ordinary',name='Ordinary NPC',about='Roll 3d6 in order.',arrangement='in-order',dice='3d6'),
D(id='npc-averaged',name='Averaged NPC',about='Roll 3d6 in order; a 1 counts as 3 and a 6 as 4.',arrangement='in-order',dice='3d6',faces=[3,2,3,4,5,4]),
D(id='npc-special',name='Special NPC',about="Roll 3d6 in order; for the class's abilities, each die under 6 counts one more.",arrangement='in-order',dice='3d6',class_faces=[2,3,4,5,6,6]),
D(id='npc-important',name='Important NPC',about='The GM sets the scores.',arrangement='by-gm',dice='4d6kh3')]
def doors(s):
    m=re.fullmatch(r'(?:1-)?(\d)( in 8)?(?: \((\d)\))?',s)
    return f"{m[1]}{m[2] or ' in 6'}"+(f' (locked {m[3]} in 6)' if m[3] else '')
st,ex=[],[]
for r in md(C,57):
    d=D(to_hit=n(r[1]),damage=n(r[2]),weight_allowance=n(r[3]),open_doors=doors(r[4]),bend_bars=n(r[5]))
    if '/' in r[0]:
        p=r[0][3:]; ex.append(D(range=100 if p=='00' else rg(p),**d,lift_per_point=[1,4,4,8,8][len(ex)]))
    else: st.append(D(range=rg(r[0]),**d))
con=[]
for r in md(C,92):
    h=re.findall(r'[-+]?\d',r[1]); con.append(D(range=rg(r[0]),hp=int(h[0]),warrior_hp=int(h[-1]),system_shock=n(r[2]),resurrection=n(r[3])))
com=[('-99 to -16','Horrifying',0,'Onlookers flee or attack, unless both sides are evil.'),('-15 to -9','Repulsive',0,'Meets disgust and hostility, unless all are evil.'),('-8 to 0','Hideous',0,'Onlookers turn away, and turn hostile given an excuse.'),('1-6','Ugly',0,'Causes unease, which Charisma can offset in a long talk.'),('7-9','Homely',0,'Any talk lets a high Charisma make up for it.'),('10-13','Plain',0,'Draws no notice.'),('14-17','Good-looking',100,'Fascinates those of the other sex whose Wisdom is at most half the score.'),('18-21','Beautiful',150,'Fascinates the other sex at Wisdom up to two thirds of the score, and the same sex under half.'),('22-25','Stunning',200,'Fascinates anyone with Wisdom under two thirds of the score; the other sex, if sought out, under 18.'),('26-30','Unearthly',200,'Fascinates anyone with Wisdom under three quarters of the score; the other sex, if sought out, under 20.')]
F('abilities','Ability scores: how they are rolled, and what they give.',
T('methods','Ways to roll abilities','Character Abilities'.join(['Oriental Adventures, ','']),'printed',methods,True),
T('strength','Strength','Table 2','repaired',st,by='Strength'),
T('exceptional_strength','Exceptional Strength','Table 2','repaired',ex,by='Percentile'),
T('dexterity','Dexterity','Table 3','repaired',[D(range=rg(c[0]),reaction=n(c[1]),defense=n(c[2])) for c in cols(C,83)],by='Dexterity'),
T('constitution','Constitution','Table 4','repaired',con,by='Constitution'),
T('intelligence','Intelligence','Table 5','repaired',[D(range=rg(c[0]),languages=n(c[1]),top_spell_level=t) for c,t in zip(cols(C,118),[4,4,5,6,7,8,8,9])],by='Intelligence'),
T('wisdom','Wisdom','Table 6','repaired',[D(range=rg(c[0]),modifier=n(c[1])) for c in cols(C,128)],by='Wisdom',about='Applies to saves against charm, fear, illusion and other magic of the mind.'),
T('charisma','Charisma','Table 7','repaired',[D(range=rg(r[0]),henchmen=n(r[1]),loyalty=n(r[2]),reaction=n(r[3])) for r in md(C,136)],by='Charisma'),
T('comeliness_by_charisma','Comeliness by Charisma','Table 8','repaired',[D(range=rg({'≤2':'1-2','≥19':'19+'}.get(c[0],c[0])),modifier=n(c[1])) for c in cols(C,159)],by='Charisma'),
T('comeliness','Comeliness','Oriental Adventures, Comeliness','printed',[D(range=a,name=b,reaction=c,about=d) for a,b,c,d in com],by='Comeliness'))
# levels
lv=[]
for k,t,line in[('Barbarian',14,359),('Bushi',17,437),('Kensai',18,471),('Monk',20,523),('Ninja',22,596),('Samurai',25,683),('Shukenja',26,721),('Sohei',29,797),('Wu jen',31,859),('Yakuza',34,938)]:
    rows=[D(range=n(r[0]),xp=Keep(n(r[1])),title=r[4] if k=='Monk' else'',status='uncertain' if'?'in r[2] else'') for r in md(C,line)]
    lv.append(T(slug(k).replace('-','_')+'_levels',k+' levels',f'Table {t}','printed' if k=='Wu jen' else'repaired',rows,by='Level',about='Where level 11 ends is uncertain, and so is every level after it.' if k=='Wu jen' else''))
F('levels','The experience at which each level begins. Later levels follow from xp_past_table and xp_step in classes.toml.',*lv)
# combat
sv={r[0]:r[1:] for r in md(C,1085)}
cb=[T(k.lower().replace('-','_')+'_combat',k+' attacks and saves','Dungeon Masters Guide, pp. 74-75 and 79','base',[D(range=rg(r[0].split()[1]),hits_ac_10=Keep(n(r[1])),**dict(zip(L('death petrify wand breath spell'),map(n,sv[r[0]])))) for r in md(C,1031) if r[0].startswith(k)],by='Level') for k in('Fighter','Cleric','Magic-user','Thief')]
F('combat','Attack rolls and saving throws, which come from the parent game.',*cb)
# talents
def rows(line,keys): return [D(range=rg(r[0]),**{k:n(x) for k,x in zip(L(keys),r[1:]) if k!='_'},status='uncertain' if any('?'in x for x in r) else'') for r in md(C,line)]
monk=rows(545,'ac move _ _ open_locks traps move_silently hide hear_noise climb')
for d,r in zip(monk,md(C,545)):
    d['ac']=Keep(d['ac']); m=re.fullmatch(r'(?:\+(\d)D)?(?:\+(\d))?',r[4].strip('-'))
    d.update(extra_attacks=r[3].strip('-').removesuffix('/1'),extra_dice=int(m[1]or 0),extra_damage=int(m[2]or 0),surprised=0 if'in'in r[11] else n(r[11]))
nin=rows(629,'hide move_silently traps climb disguise open_locks tightrope _ fall escape backstab')
for d,r in zip(nin,md(C,629)): d['vault']=int(float(r[8].strip('?'))*12); d['status']=d.pop('status')
F('talents','Class skills by level, as percentages.',
T('barbarian_talents','Barbarian capabilities','Table 16','repaired',rows(393,'climb hide'),by='Level'),
T('kensai_bonuses','Kensai bonuses','Table 19','repaired',[D(range=rg(c[0]),**dict(zip(L('initiative ac damage to_hit'),map(n,c[1:])))) for c in cols(C,490)],by='Level'),
T('monk_talents','Monk capabilities','Table 21','repaired',monk,by='Level',about='The extra attacks and damage apply to martial arts only.'),
T('talents_by_dexterity','Skill adjustments for Dexterity','Table 23','printed',rows(615,'pick_pockets traps move_silently hide open_locks'),by='Dexterity'),
T('ninja_talents','Ninja capabilities','Table 24','repaired',nin,by='Level',about='The vault is in inches and the fall in feet.'),
T('yakuza_talents','Yakuza capabilities','Table 35','repaired',[D(range=n(r[0]),investigate=n(r[1]),area=r[2]) for r in md(C,957)],by='Level'),
T('pick_pockets','Picking pockets','Players Handbook, p. 28','base',[D(range=n(c[0]),pick_pockets=n(c[1])) for c in cols(C,1160)],by='Level'),
T('assassination','Assassination','Dungeon Masters Guide, p. 75','base',[D(range=n(r[0]),chances=[n(x) for x in r[1:]]) for r in md(C,1140)],by='Level',about='The chances are against victims of level 0-1, 2-3 and so on to 18 and up.'))
# birth
def dr(s): return map(int,re.findall(r'\d+',s))
birth=[]
for i,r in enumerate(md(W,61)):
    a,b=dr(r[3]); c,d=dr(r[4])
    birth.append(D(range=rg(r[0]),**N(r[1]),reaction=n(r[2]),ancestry_die=a,ancestry_rolls=b,birthright_die=c,birthright_rolls=d,honor=n(r[5]),highborn=i>=5,korobokuru_samurai=r[1]=='Upper class'))
def blank(r):
    if r[2]=='Nothing': return D(range=rg(r[0]),name='Nothing')
    if r[2].startswith('Roll again'): return D(range=rg(r[0]),name='Roll again',again=1,about='Use the next larger die, or add 10 to a d100.' if'next'in r[2] else'Add 10 to the roll.')
def H(name,about,income='',count=''): return D(name=name,about=about,holding=True,income=income,count=count)
A={'Criminal':'An ancestor was a known criminal.','Land, small mountain':H('Small mountain','Land that supports {} people.','10','2d4'),'Land, small farm':H('Small farm','Land that supports {} people.','50','3d4'),'Traditional business':H('Traditional business','A trade handed down in the family.','100'),'Common bloodline':'The family springs from commoners.','Land, modest farm':H('Modest farm','Land that supports {} people.','100','4d4'),'Land, small town':H('Small town','The family holds a small town and its rents.','500'),'Advantageous marriage':D(about='Tied by marriage to a family higher in rank by {}.',count='1d3'),'Ancestral alliance':'+20% on reactions with an allied family.','Ancestral feud':'-40% on reactions with a rival family.','Brilliant artisan':"An ancestor's craftwork is still prized.",'Castle, small':H('Small castle','A keep and its garrison.'),'Castle, large':H('Large castle','A great fortress and its garrison.'),'Classic artist':"An ancestor's art is still studied.",'Curse':'A curse follows the family; the GM says what it does.','Defeated family':'Lost a war: in a feud with the victor, and allied to the other losers.','Estate, small':H('Small estate','A manor and its fields.','1d10*100'),'Estate, large':H('Large estate','A manor and its villages.','1d10*100'),'Famous general':'An ancestor won famous battles.','Famous holy man':'An ancestor is remembered for holiness.','Famous minister':'An ancestor governed wisely.','Folk hero':'+10% on reactions from commoners.','Great betrayal':'An ancestor betrayed a lord, and nobody has forgotten.','Great hero':"An ancestor's deeds are told everywhere.",'Imperial bloodline':'A remote claim to the throne.','Infamous general':'An ancestor led an army to disgrace.','Infamous minister':'An ancestor governed badly.','Land, large town':H('Large town','The family holds a large town and its rents.','2000'),'Merchant fleet':H('Merchant fleet','{} ships or caravans.','1d10*100','1d4+1'),'Notorious moneylender':D(about='Ill-gotten wealth gives one more birthright roll.',birthrights=1),'Hereditary title':'Held by the head of the family, and passed to his son.','Secret society':'The family has contacts in a secret society.','Tragic event':"The family's sorrow is widely known and pitied."}
anc=[]
for r in md(W,111):
    b=blank(r)
    if not b:
        a=A[r[2]]; a=D(about=a) if isinstance(a,str) else dict(a); ab=a.pop('about')
        b=D(range=rg(r[0]),**N(a.pop('name',r[2])),honor=n(r[1]),**a,about=ab)
    anc.append(b)
cash='Strings of 100 coins.'
B={'Property share':('property-share','Property share','share','1d3',"10-30% of the yearly income of one of the family's holdings."),'Horse':('horse','Horse','horses','1','Of any kind, without tack.'),'1d4 horses':('horses','Horses','horses','1d4','Of any kind, without tack.'),'1d6 cash strings':('small-cash','Cash strings','cash','1d6',cash),'1d8 cash strings':('middling-cash','Cash strings','cash','1d8',cash),'2d6 cash strings':('large-cash','Cash strings','cash','2d6',cash),'Armor of quality':('armor-of-quality','Armor of quality','armor','','An heirloom, never to be sold or given away. It counts as one step less bulky.'),'Weapon of quality':('weapon-of-quality','Weapon of quality','weapon','','An heirloom, never to be sold or given away.'),'Magical weapon':('magical-weapon','Magical weapon','magic-weapon','1d2','An heirloom of at most +2, never to be sold or given away.')}
br=[]
for r in md(W,173):
    b=blank(r)
    if not b: i,nm,g,c,ab=B[r[2]]; b=D(range=rg(r[0]),id=i,name=nm,honor=n(r[1]),gift=g,count=c,about=ab)
    br.append(b)
F('birth','Rank, ancestry and inheritance.',T('birth','Character birth','Table 38','repaired',birth,dice='2d10'),
T('ancestry','Ancestry','Table 39','repaired',anc,dice='1d100',about="The honor goes to the family. The incomes, in ch'ien a year, are kiai's own: the book gives only ranges."),
T('birthrights','Birthrights','Table 40','repaired',br,dice='1d100',about='The honor goes to the character. A birthright returns to the family at death.'))
# prices
NAME={'Chicken or rooster':'Chicken','Cricket, fighting':'Fighting cricket','Chest, common, large':'Large chest','Chest, common, small':'Small chest','Chest, quality, large':'Large chest of quality','Chest, quality, small':'Small chest of quality','Cloth, cotton bolt':'Bolt of cotton','Cloth, silk bolt':'Bolt of silk','Cord, 10 ft':'Cord (10 ft)','Fishing net, 10 ft':'Fishing net (10 ft)','Goza (straw mat)':'Straw mat','Ink, brush and stone':'Ink, brush and stone','Oil, flask':'Flask of oil','Paper, 10 sheets':'Paper (10 sheets)','Quiver, for 24':'Quiver','Rope, hemp, 50 ft':'Hemp rope (50 ft)','Rope, silk, 50 ft':'Silk rope (50 ft)','Standard or sashimono':'Standard','Tobacco, 1 lb':'Tobacco (1 lb)','Beer, jar':'Jar of beer','Sake, jar':'Jar of sake','Food, banquet':'Banquet meal','Food, common meal':'Common meal','Food, exotic':'Exotic meal','Food, poor':'Poor meal','Horse grain, 1 day':'Horse grain (1 day)','Pepper or spices, 1 lb':'Spices (1 lb)','Rice, koku':'Koku of rice','Ricecake, 1 week':'Rice cakes (1 week)','Tea, 1 lb':'Tea (1 lb)','Sash (obi)':'Sash','Messenger, in town':'Messenger (in town)','Lodging, good inn':'Lodging at a good inn','Barding, half, chain':'Chain half barding','Barding, elephant, leather':'Elephant barding','Barding, full, leather or padded':'Leather full barding','Barding, half, brigandine':'Brigandine half barding','Barding, half, padded':'Padded half barding','Barding, half, metal scale':'Metal scale half barding','Robe, fur trimmed':'Fur-trimmed robe'}
AKA={'sash':['obi'],'straw-mat':['goza'],'standard':['sashimono'],'chicken':['rooster'],'spices':['pepper'],'wicker-backpack':['backpack'],'hemp-rope':['rope'],'flask-of-oil':['oil'],'coarse-blanket':['blanket'],'tallow-candle':['candle'],'leather-full-barding':['padded-full-barding'],'ink-brush-and-stone':['ink'],'rice-cakes':['rations'],'tinder-box':['tinderbox']}
ABOUT={'dust-grenade':'Thrown up to 60 ft at one target, who saves against poison or is blind for 1d6 rounds.','pepper-grenade':'Thrown up to 60 ft at one target, who saves against poison or is helpless for 1d6 rounds.','flash-powder-grenade':'Thrown on a fire, it blinds onlookers for 1d3 rounds.','poison-smoke-grenade':'Thrown on a fire, it fills 10 ft square for a turn: 1d2 damage a round, and save against poison or be blind and helpless.','quiver':'Holds 24 arrows.','koku-of-rice':'Feeds one person for a year.','bolt-of-cotton':'20 yards.','bolt-of-silk':'20 yards.','chain-half-barding':'AC 3 better from the front.','metal-scale-half-barding':'AC 2 better from the front.','padded-half-barding':'AC 1 better from the front.','leather-full-barding':'Leather or padded; AC 1 better.','elephant-barding':'Leather; AC 1 better.'}
def goods(line):
    o=[]
    for r in md(W,line):
        s=r[0].replace(' (n)','')
        if s in NAME: s=NAME[s]
        elif ', per ' in s: s=s.replace(', per ',' (per ')+')'
        elif ', ' in s: a,b=s.split(', '); s=(b+' '+a).capitalize()
        i=slug(s.split(' (')[0])
        o.append(D(id=i,name=s,aka=AKA.get(i),price=n(r[2]),about=ABOUT.get(i),status='uncertain' if'?'in r[1] else''))
    return o
means=[0,3,12,20,35,55,80,110,150,190,230,270,310,350,390,430,470,510,555,600]
F('prices','Money and the price lists. Every price is in fen.',
T('currency','Currency','Table 43','printed',[N('Fen',fen=1,about='A copper coin.'),N('Yuan',fen=5,about='A larger copper coin.'),N("Ch'ao",fen=100,about='A paper note, worthless abroad.'),N('Tael',fen=100,about='A silver coin.'),N("Ch'ien",fen=1000,about='A silver bar.')]),
T('means','Means by level',OWN,'own',[D(range=i+1 if i<19 else'20+',fen=m*1000) for i,m in enumerate(means)],by='Level',about='What a character made above first level has saved, besides the starting funds.'),
*[T(k,nm,'Table 47',s,goods(l)) for k,nm,s,l in[('clothing','Clothing','repaired',525),('livestock','Livestock','repaired',554),('goods','Goods','restored',586),('provisions','Provisions','restored',635),('religious_items','Religious items','restored',653),('services','Services','repaired',668),('tack','Tack and harness','restored',690),('transport','Transport','restored',713)]])
# weapons
t49={r[0]:r for r in md(W,774)};t50={r[0]:r for r in md(W,850)};t51={r[0]:r for r in md(W,906)};pr={r[0]:r for r in md(W,442)};al={r[0]:r[1].split(', ') for r in md(W,735)}
def nat(s):
    if ', ' not in s: return s
    a,b=s.split(', '); return (b+' '+a).capitalize()
# book name: (launcher, specialist column, ammunition, Table 49 row, Table 51 row, stock)
LA={'Blowpipe':('other','other','blowpipe-dart','Dart, blowpipe','Blowpipe dart',12),'Bow, composite short':('bow','bow','arrow','Arrow, normal',0,20),'Bow, short':('bow','bow','arrow','Arrow, normal',0,20),'Daikyu':('bow','bow','arrow','Arrow, normal',0,20),'Hankyu':('bow','bow','arrow','Arrow, normal','Hankyu (d)',20),'Chu-ko-nu':('crossbow','other','light-quarrels','Quarrel, light',0,1),'Crossbow, light':('crossbow','light-crossbow','light-quarrels','Quarrel, light',0,1),'Crossbow, heavy':('crossbow','heavy-crossbow','heavy-quarrels','Quarrel, heavy',0,1),'Pellet bow':('other','heavy-crossbow','sling-bullets','Sling or pellet bow, bullet',0,1),'Sling':('other','other','sling-bullets','Sling or pellet bow, bullet','Sling, bullet',1),'Sling, staff':('other','lasso','staff-sling-bullets','Staff sling, bullet','Staff sling, bullet',1),'Metsubishi':('other','other',0,0,'Metsubishi (d)',1)}
SP={'Dagger':'dagger','Shuriken, large star':'dagger','Shuriken, small star':'dart','Dart, thrown':'dart','Lasso':'lasso'}
STOCK={'dart':6,'javelin':2,'needle':20,'shaken':3,'spike-shuriken':6,'large-shuriken':6,'small-shuriken':6,'uchi-ne':3,'tetsu-bishi':10}
WN={'Dart, thrown':'Dart','Shuriken, large star':'Large shuriken','Shuriken, small star':'Small shuriken'}
WA={'composite-short-bow':['horsebow','composite-bow'],'blowpipe':['blowgun'],'bo-stick':['bo'],'jo-stick':['jo'],'staff-sling':['sling-staff'],'large-shuriken':['large-star-shuriken'],'small-shuriken':['small-star-shuriken','shuriken'],'light-lance':['lance'],'dart':['thrown-dart'],'boku-toh':['bokken'],'tui-fa':['tonfa'],'chu-ko-nu':['repeating-crossbow'],'tetsu-bishi':['caltrops'],'gunsen':['war-fan']}
setc='Double damage when set against a charge.'
WB={'chu-ko-nu':'Holds 10 quarrels; loads 2 a round, but not in a round when it shoots.','daikyu':'Can be shot mounted or kneeling.','gunsen':'An iron fan; counts as a small shield.','sang-kauw':'Its buckler form counts as a small shield.','katana':'In many lands only a samurai may wear it with a wakizashi.','wakizashi':'In many lands only a samurai may wear it with a katana.','lasso':'Does no damage, but entangles up to man size. A victim with a blade escapes on a save against poison.','man-catcher':'A man-sized victim loses shield and Dexterity to AC, takes 1d2 a round and is felled 25% of the time. Escape is a bend bars roll.','metsubishi':'Does no damage; the target saves against poison or is helpless for 1d6 rounds.','needle':'Up to 20 are held in the mouth. One does 1 damage; a burst rolls a die with a side for each needle.','nekode':'A pair of claws; +5% to climb.','shakujo-yari':"A spear disguised as a pilgrim's staff; sheathed, it is a bo stick.",'shikomi-zue':'A spear hidden in a walking stick; sheathed, it is a bo stick.','sode-garami':'The target saves against paralyzation or is entangled; the damage is optional.','tetsu-bishi':'Ten cover 5 ft square. Whoever crosses saves against paralyzation or is hurt and stops for a round.','whip':'Can entangle; hurts only bare or lightly covered skin.','chijiriki':'Can entangle; its chain end strikes as a chain.','short-sword':'Any pointed blade of 15 to 24 inches.','light-lance':'Double damage from a charging mount.','javelin':'Double damage to a large creature when set against its charge.','spear':setc,'naginata':setc,'nagimaki':setc,'staff-sling':'Cannot hit within 90 ft.'}
SURE=L('lajatang tetsubo composite-short-bow short-bow daikyu hankyu pellet-bow'); REC=L('bo-stick chijiriki halberd man-catcher naginata sode-garami three-piece-rod two-handed-sword light-crossbow heavy-crossbow chu-ko-nu staff-sling')
def adj(c): return [] if c[0]=='-' else [n(x) for x in c]
ws=[]
for k in set(t50)|set(LA)|{'Dart, thrown','Javelin','Needle','Shaken','Shuriken, spike','Shuriken, large star','Shuriken, small star','Uchi-ne','Shakujo yari','Shikomi-zue'}:
    name=WN.get(k,nat(k)); i=slug(name); la=LA.get(k); like='Spear' if k in('Shakujo yari','Shikomi-zue') else k
    s=t49.get(la[3] if la else like,[0,'0','-','-','-']); notes=[] if la or like!=k else s[4].split()
    wt=[int(x) for x in s[1].split('-')]; p=pr.get({'Nekode':'Nekode, pair'}.get(k,k),[0,'','0'])
    w=D(id=i,name=name,aka=[slug(a) for a in al.get(k,[])]+WA.get(i,[]),about=WB.get(i,'Can entangle.' if'g'in notes else''),status='uncertain' if'?'in p[1] or k=='Metsubishi' else'recalled' if i in REC else'',price=n(p[2]),weight=0 if la else sum(wt)//len(wt),damage=s[2].strip('-'),large_damage=s[3].strip('-'),two_handed=i in SURE+REC,ninja='d'in notes or k in('Hankyu','Metsubishi','Shikomi-zue'),style_only='e'in notes,maneuvers='e'in notes or'f'in notes,sword=k.startswith('Sword')or k in('Katana','Wakizashi','Parang','Ninja-to'))
    stock=la[5] if la else STOCK.get(i,1); w['stock']=stock if stock>1 else 0
    if like in t50: r=t50[like]; w['melee']=D(length=r[1],space=r[2],speed=r[3],against=adj(r[4:]))
    r=t51.get(la and la[4] or {'Dart, thrown':'Dart','Needle':'Needle (d)'}.get(k,k))
    if r:
        ranges=[3,0,0] if k=='Metsubishi' else[0 if x=='-' else int(float(x.split('-')[-1])*(10 if k=='Needle' else 30)) for x in r[2:5]]
        w['missile']=D(launcher=la[0] if la else'hurled',rate=r[1].replace('special','1'),ranges=ranges,against=adj(r[5:]),specialist=la[1] if la else SP.get(k,'other'),ammunition=la and la[2])
    ws.append(w)
ws.sort(key=lambda w:w['id'])
am=[N('Arrow',aka=['arrows','normal-arrow'],price=10,weight=2),N('Armor-piercing arrow',aka=['armor-piercer'],price=25,weight=2,damage='1d4+1',large_damage='1d4'),N('Frog crotch arrow',price=50,weight=2,damage='1d6',large_damage='1d3',about='Cuts a cord or a standard on a called shot.'),N('Humming bulb arrow',price=50,weight=2,damage='1d2',large_damage='1d2',about='Heard a mile away. As a fire arrow it does 1d3 and sets things alight.'),N('Leaf head arrow',price=100,weight=2,damage='1d8',large_damage='1d6'),N('Blowpipe dart',price=1,weight=1),N('Light quarrels',price=100,weight=24,bundle=24,about='Sold singly for 1 yuan.'),N('Heavy quarrels',price=100,weight=48,bundle=24,about='Sold singly for 1 yuan.'),N('Sling bullets',aka=['bullets'],price=50,weight=40,bundle=20),N('Sling stone',weight=1,damage='1d4',large_damage='1d4',about='From a sling its ranges are 120, 240 and 480 ft.'),N('Staff sling bullets',price=50,weight=100,bundle=20),N('Staff sling stone',weight=4,damage='1d8',large_damage='2d4')]
ms=[D(id=i,name=c[0],rates=[x.removesuffix('/1') for x in c[1:]]) for i,c in zip(L('bow light-crossbow heavy-crossbow lasso dagger dart other'),cols(X,80))]
F('weapons','Weapons and ammunition. Prices are in fen, weights in coins and ranges in feet; "against" adjusts the attack roll for armor classes 0 to 10.',
T('weapons','Weapons','Tables 47-51','restored',ws,True,about='In a row marked as recalled, only the need for two hands is unconfirmed. The price of the chain and the range of the metsubishi are uncertain.'),T('ammunition','Ammunition','Tables 47 and 49','restored',am),T('missile_specialists','Missile specialist attacks','Table 57','restored',ms,about='Attacks a round from levels 1, 7 and 13.'))
# armor
def a(name,price,area,steps,bulk,lb,move,metal,**k): return N(name,aka=k.pop('aka',0),price=price,weight=lb*10,area=area,steps=steps,bulk=['non-bulky','fairly-bulky','bulky'][bulk],move=move,metal=bool(metal),**k)
front='Leaves the back at AC 10.'
ar=[a('Leather armor',200,'suit',2,0,15,12,0,aka=['leather']),a('Padded armor',100,'suit',2,1,10,9,0,aka=['padded']),a('Studded leather',400,'suit',3,1,20,9,0,aka=['studded']),a('Leather scale',400,'suit',3,1,20,9,0),a('Ring mail',1000,'suit',3,1,25,9,1,aka=['ring']),a('Hide armor',800,'suit',4,1,25,9,0,aka=['hide']),a('Metal scale',2000,'suit',4,1,40,6,1,aka=['scale-mail']),a('Brigandine',0,'suit',4,1,40,6,1,status='unwritten',about='Its bulk, weight and movement are those of metal scale; the book gives none.'),a('Chain mail',5000,'suit',5,1,30,9,1),a('Splint mail',4000,'suit',6,2,40,6,1,aka=['splint','splinted']),a('Banded mail',5000,'suit',6,2,35,9,1,aka=['banded']),a('O-yoroi',20000,'suit',7,2,40,6,1,aka=['great-armor']),
a('Do-maru',5000,'torso',2,1,20,9,1),a('Hara-ate',1000,'torso',2,0,10,9,1,about=front),a('Hara-ate-gawa',500,'torso',1,0,10,12,0,about=front),a('Haramaki',2000,'torso',1,0,15,12,1,about='Can be hidden under clothes.'),a('Haramaki-do',3000,'torso',2,1,20,9,1),a('Haidate',1000,'thighs',1,1,10,0,1),a('Kote',800,'arms',1,0,5,0,1,status='unwritten',about='Can be hidden under robes. The book gives no weight.'),a('Sode',800,'shoulders',1,0,3,0,1,needs=L('do-maru hara-ate haramaki haramaki-do')),a('Sune-ate',500,'shins',1,0,5,0,1),
a('Buckler',25,'shield',1,0,3,0,0,aka=['small-shield'],about='Leaves the hand free.'),a('Medium shield',150,'shield',1,1,5,0,0,aka=['shield']),a('Large shield',200,'shield',1,2,10,0,0),
a('Hanburi',100,'head',0,0,0,0,1,about='A half helmet; no effect on AC.'),a('Jingasa',100,'head',0,0,0,0,1,about='A broad war hat; no effect on AC.'),a('Small helmet',200,'head',0,0,0,0,1,about='No effect on AC.'),a('Kabuto',5000,'head',0,0,0,0,1,about='AC 3 for the head alone.'),a('Horo',200,'back',0,0,0,0,0,about='AC 1 better against missiles from behind, when riding or worn on a frame.')]
F('armor','Armor. Prices are in fen and weights in coins; "steps" is by how much it betters armor class.',T('armor','Armor','Tables 47 and 52-54','restored',ar,about='Wear one suit, or one piece on each part of the body.'))
# skills
SN={'Seamstress/tailor':('Tailor',['seamstress']),'Tanner/leatherworker':('Tanner',['leatherworker','tanning']),'Reading/writing':('Reading and writing',['reading','writing','literacy']),'Carpenter':(0,['carpentry']),'Potter':(0,['pottery']),'Weaver':(0,['weaving']),'Dance':(0,['dancing']),'Fire building':(0,['outdoor-craft']),'Signaling':(0,['long-distance-signaling']),'Gaming':(0,['gambling']),'Horsemanship':(0,['riding'])}
SA=dict(x.split(': ',1) for x in P("""armorer: Makes armor, at 2 weeks for each step of AC; 25 or more makes armor of quality.
blacksmith: Forges iron tools and fittings.|bowyer: Makes a bow in 2 weeks or an arrow in 2 days; 25 or more makes one of quality.|brewer: Brews sake and beer.|carpenter: Builds in wood.|civil-engineer: Plans roads, bridges, dikes and walls.|herbalist: Prepares plain medicines and plant poisons.|jeweler: Cuts, sets and values gems.|masseur: Eases aches with massage.|navigator: At sea, cuts the chance of getting lost by 20%.|paper-maker: Makes paper, plain or fine.|potter: Throws, glazes and fires pots.|tailor: Cuts, sews and embroiders clothes.|silk-maker: Raises silkworms and reels their thread.|stonemason: Quarries and lays stone.|tanner: Cures hides and works leather.|weaponsmith: Makes a weapon in 2 days, or a katana in a month; 25 or more makes one of quality.|weaver: Weaves cloth.
chanting: Recites the tales of the tribe.|fire-building: Starts a fire in 30 minutes from dry wood and tinder.|running: Covers twice the distance in a day, at -1 to hit; roll to do so again the next day.|signaling: Sends messages over long distances.|snare-building: Sets traps, even for very large game.|sound-imitation: Mimics the animals of the homeland well enough to fool them.|survival: Always finds food in home terrain; a success feeds the party too.|tracking: Follows a trail: +4 on soft ground, -10 on rock, -6 in poor light, -1 for each 12 hours.
agriculture: Plants, tends and harvests crops.|animal-handling: Tames a young animal in a month, and teaches it a task in 2d6 weeks.|cooking: Cooks a good meal, or on a success a fine one.|dance: Performs folk and formal dances.|fishing: Catches a day's food; a success feeds 1d6 more by line or 1d20 by net.|gaming: Plays games of skill and chance. Cheating gives +1, but is caught on 1-4 on d20.|horsemanship: Rides and fights mounted, steering by the knees; roll for vaults, jumps and tricks.|hunting: Finds game, at long range and by surprise.|husbandry: Breeds and cares for farm animals.|iaijutsu: Draws one chosen melee weapon without losing a round; -1 to the foe's surprise die.|juggling: Juggles and catches small objects.|music: Plays an instrument.|reading-and-writing: Reads and writes one language.|sailing-craft: Works as crew on a ship.|singing: Sings for an audience.|small-water-craft: Handles boats on rivers and near the shore, and builds rafts.|swimming: Swims 90 ft a round; each step of armor takes off 10 ft and adds 10% to sink.
calligraphy: Writes a hand that sways the reader; needed to write scrolls.|etiquette: Behaves correctly on formal occasions; a failure costs honor.|falconry: Trains a hawk in a year, and hunts with it.|flower-arranging: Sets flowers in harmony with a room.|heraldry: Knows a family by its crest.|landscape-gardening: Lays out gardens.|noh: Performs masked drama.|origami: Folds paper into figures.|painting: Paints with brush and ink.|poetry: Composes verse for an occasion.|religion: Knows doctrines, rites and relics.|tea-ceremony: Serves tea for an hour; on a roll above the number, cannot be surprised meanwhile."""))
def sk(line):
    o=[]
    for r in md(X,line):
        nm,aka=SN.get(r[0],(0,0)); nm=nm or r[0]
        o.append(N(nm,aka=aka,slots=n(r[1]) if r[1]!='1' else 0,base=0 if r[2]=='none' else n(r[2].split()[0]),always_rolled=r[3]=='yes',about=SA[slug(nm)]))
    return o
F('skills','Peaceful proficiencies. A check succeeds on a d20 roll of "base" or more.',*[T(k.lower()+'_skills',k+' proficiencies',f'Table {t}','restored',sk(l)) for k,t,l in[('Artisan',58,107),('Barbarian',59,142),('Common',60,169),('Court',61,202)]])
# martial arts
ME=P("""Does double damage.|After a 5 ft run, does triple damage.|Strikes a foe directly behind, without turning.
Held through the next round, the victim blacks out for 1d3 rounds; a hit at -2 breaks free.|Traps a weapon or limb, then kicks at +4; the victim must spend an attack and hit to get free.|On a failed save against paralyzation, does double damage and disables a limb for 24 hours.|Holds a foe helpless, leaving one hand and both feet free; a hit at -6 escapes.
Does no damage, but gives +2 on the next attack.|Fights normally from the ground, with no other maneuver but instant stand.|Saves against paralyzation to avoid being felled, lifted or thrown.|Saves against paralyzation to dodge each missile seen coming.|Jumps 4 ft up and 3 ft forward, or 8 and 10 with a run, and 1 ft more for each level.|Doubles attacks and combat movement for up to 5 rounds, then rests for 1d3.|Cannot be slowed.
Drives a foe back 1 ft a level; past 3 ft, the foe saves against paralyzation or falls.|While touching a foe, has +2 to hit and AC 2 better.|Makes a concentrated push from as far as 1 ft a level.
Does 1d10 with every attack in a hand style, or with one a round in any other.|Adds level to damage, or breaks half an inch of wood or a quarter inch of stone a level.|Does 3d10 damage, or crushes an object, even of metal.
Takes half damage from falls.|Springs up from the ground at once.|Throws a foe 1d4 ft, for double damage.|Throws a foe 1 ft a level (6 ft more if it charged), for triple damage.
For 1d3 rounds the victim has -2 to hit and is hit at +2.|The victim saves against paralyzation or is stunned for 1d4 rounds.|The victim saves against paralyzation or is paralyzed for 1d6 turns.|From 1 ft a level away, causes pain (no save), stuns (save at -2), paralyzes or does triple damage.
Locks a foe's weapon or limb, for +2 to hit; the foe drops it, or spends an attack and hits.|The foe's melee weapon saves against crushing blow or breaks.|Wields 6-10 ft of cloth as a spear, which cannot be thrown.
An hour's meditation rests like two of sleep, and shuts out hunger, heat and cold.|Cannot be taken from behind, except by the invisible.|+2 on saves against charm, illusion, hold and other attacks on the mind.|Has only -1 in darkness or against the invisible, unless in silence too.|AC is 2 better without armor.|Floats 5 ft a round in any direction, doing nothing else, and falls if disturbed.""")
MISS={'circle-kick':'loses the next attack','flying-kick':'falls, and takes a round to rise','locking-block':"takes the weapon's damage",'immobilizing':'-4 on the next attack','leap':'falls on landing','concentrated-push':'is hit at +2 for the rest of the round','crushing-blow':'against a hard object, takes the damage and loses the use of the hand for 24 hours','hurl':"loses the remaining attacks and the next round's initiative",'great-throw':"falls, and loses the next round's initiative",'weapon-catch':'is disarmed'}
mr=md(X,264); assert len(mr)==len(ME)==37
man=[];by={}
for r,ab in zip(mr,ME):
    i=slug(r[2]); by[r[0],r[1]]=i
    man.append(N(r[2],method='' if r[0]=='Mental' else slug(r[0]),rank=n(r[1]),form={'H':'hard','S':'soft','HS':'hard-soft'}[r[3]],about=ab,cost={'attack':'one attack','round':'the whole round','passive':'always on','-':'time at rest','1 turn to start':'a turn to start'}.get(r[4],r[4]),miss=MISS.get(i),unarmored_ac=2*(i=='ironskin'),fist='1d10' if i=='iron-fist' else''))
sty=[]
for r,ab,aka in zip(md(X,223),['A hard style of fast, straight blows.','A flowing style of blocks, locks and strikes.','A hard style of high, powerful kicks.',"A soft style that turns a foe's strength into throws."],[0,0,0,['jujitsu','jiu-jitsu']]):
    m=[]
    for g in r[5].split(' / '): m+=[(d,by[re.match(r'\D+',g)[0].strip(),d]) for d in re.findall(r'\d',g)]
    sty.append(N(r[0],aka=aka,about=ab,attacks=int(r[1][0]),damage=r[2],ac=n(r[3]),body_part=r[4],maneuvers=[x for _,x in sorted(m,key=lambda x:x[0])]))
p=md(X,234)
F('martial_arts','Martial arts: the common styles, the parts from which new ones are built, and the special maneuvers.',T('styles','Common styles','Table 68','restored',sty,True),
T('style_forms','Style forms','Table 69','restored',[N(r[1],ac=n(r[2]),attacks=n(r[3]),damage=n(r[4]),hard='Hard'in r[1],soft='oft'in r[1]) for r in p[:3]]),
T('style_methods','Style methods','Table 69','restored',[N(r[1],ac=n(r[2]),attacks=n(r[3]),damage=0 if r[1]=='Weapon' else n(r[4]),body_part=r[5],armed=r[1]=='Weapon',status='uncertain' if'?'in r[4] else'') for r in p[3:]]),
T('maneuvers','Special maneuvers','Table 70','restored',man,True,about='Vital area maneuvers work only on humans and humanoids. Weapon maneuvers need a martial arts weapon.'),
T('style_words','Names for new styles',LIST,'own',[N('Adjective',words=L('Ancient Autumn Azure Bending Black Circling Coiled Crimson Dancing Drifting Eastern Empty Falling Flying Golden Hidden Iron Jade Laughing Leaping Midnight Northern Patient Rising Rolling Silent Silver Sleeping Southern Swift Wandering Whirling White Winter')),N('Animal or thing',words=L('Bamboo Bear Boar Carp Cicada Cloud Crab Crane Dragon Eagle Fox Hawk Heron Leopard Lotus Mantis Monkey Moon Mountain Otter Ox Phoenix Pine Reed River Serpent Sparrow Swallow Thunder Tiger Tortoise Wave Willow Wind'))],True))
# spells
def fav(s): return {k:int(g[0]) for g in P(s) for k in g.split()[1:]}
FS=fav("""8 cure-light-wounds hold-person cure-serious-wounds cure-critical-wounds heal dispel-magic|5 bless aid prayer neutralize-poison raise-dead smite holy-word
3 deflection detect-evil detect-magic resist weapon-bless chant slow-poison protection-from-spirits warning cure-disease remove-curse castigate deaths-door pacify protection-from-evil-10-radius spell-immunity dispel-evil true-seeing strength immunity-to-weapons resurrection restore-spirit divine-wind""")
FW=fav("""8 magic-missile fire-shuriken fire-rain|6 shield elemental-burst invisibility ice-knife dispel-magic haste hold-person cone-of-cold disintegrate
4 hail-of-stone drowsy-insects read-magic detect-magic stinking-cloud steam-breath dancing-blade improved-invisibility wall-of-fire confusion fire-breath wall-of-force power-word-stun time-stop
3 chameleon hypnotism wall-of-fog spider-climb accuracy knock phantasmal-force enchanted-blade wind-breath smoky-form fire-wings suggestion protection-from-normal-missiles dimension-door polymorph-other polymorph-self shout conjure-elemental metal-skin passwall mass-suggestion sword-of-darkness true-sight body-outside-body withering-palm limited-wish cloud-trapeze incendiary-cloud whirlwind power-word-blind mind-blank internal-fire power-word-kill shape-change wish""")
EL={'Air':['wind'],'Nature':['wood'],'Wood':['wood'],'Earth':['earth'],'Water':['water'],'Fire':['fire'],'All':L('earth water fire wind wood')}
def spells(line,fv,taken=()):
    o=[]
    for r in md(X,line):
        ss=r[2].split(', '); assert len(ss)==n(r[1])
        for s in ss:
            m=re.fullmatch(r'(.*?)(?: \[(.*)\])?',s); t=re.split('[ /]',m[2]or''); i=slug(m[1].replace(' (Unholy)',''))
            o.append(D(id=i+'-wu-jen'*(i in taken),name=m[1],level=n(r[0]),reversible='R'in t,sohei='S'in t,elements=[e for x in t for e in EL.get(x,[])],favour=fv.pop(i,0)))
    assert not fv,fv
    return o
sh=spells(335,FS); wj=spells(349,FW,{s['id'] for s in sh})
def per(line): return [D(range=n(r[0]),spells=[n(x) for x in r[1:] if x!='-']) for r in md(C,line)]
tab=[N(x) for x in P('Eats no meat|Owns no more treasure than can be carried|Makes an offering every day|Never bathes|Never has a haircut|Never touches the dead|Drinks no alcohol|Never wears one certain color|Never lights a fire|Never sits facing one certain direction')]
for t,i in zip(tab,L('meat treasure offering bathing haircut the-dead alcohol color fire direction')): t['id']=i
tab+=[D(id=i,name=x,source=LIST,status='own') for i,x in[('roof','Never sleeps twice running under one roof'),('mirror','Never looks in a mirror'),('dawn','Keeps silent until the sun is up'),('insects','Never harms an insect'),('shoes','Crosses every bridge barefoot'),('debt','Never borrows anything')]]
F('spells','Spell lists and spells a day. "favour" is kiai\'s own: how readily a random caster takes a spell.',
T('shukenja_spells','Shukenja spells','Table 62','restored',sh),T('wu_jen_spells','Wu jen spells','Table 66','restored',wj),
T('shukenja_spells_per_day','Shukenja spells a day','Table 28','repaired',per(749),by='Level'),T('sohei_spells_per_day','Sohei spells a day','Table 30','repaired',[D(range='1-5')]+per(816),by='Level'),T('wu_jen_spells_per_day','Wu jen spells a day','Table 33','repaired',per(885),by='Level'),
T('priest_wisdom','Wisdom of shukenja and sohei','Table 27','printed',[D(range=n(c[0]),failure=n(c[1]),bonus_spells=[n(x) for x in c[2].split('/') if x!='-'],top_spell_level={17:6,18:7}.get(n(c[0]),5)) for c in cols(C,740)],by='Wisdom'),
T('wu_jen_intelligence','Intelligence of wu jen','Table 32','printed',[D(range=rg(c[0]),understand=n(c[1]),fewest=n(c[2]),most=0 if c[3]=='all' else n(c[3])) for c in cols(C,877)],by='Intelligence'),
T('taboos','Wu jen taboos','Oriental Adventures, Wu Jen','printed',tab))
# classes
SHU=L('spike-shuriken large-shuriken small-shuriken')
def K(name,about,al,mn,t,step,past,die,later,combat,slots,per,ws_,uns,funds,favour,means,pri,fw,fs,last=9,**k):
    i=slug(name); o=D(id=i,name=name,aka=k.pop('aka',0),about=about,source='Oriental Adventures, '+name.title(),calling=i,alignment=al,minimum=sc(*mn))
    def take(s):
        for x in L(s): o[x]=k.pop(x,0)
    take('maximum xp_bonus covers languages')
    o.update(levels=i.replace('-','_')+'_levels',xp_step=step,xp_past_table=past,hit_die=die,last_hit_die=last,later_hp=later,warrior=i in L('samurai kensai barbarian bushi sohei'),combat=combat+'_combat'); take('more_attacks spells')
    o['armor_rule']='only' if'armor'in k else'all-but'; take('armor shield')
    o['weapon_rule']='only' if'weapons'in k else'all-but'; o['weapons']=sorted(k.pop('weapons',0) or k.pop('barred',[]))
    o.update(slots=slots,levels_per_slot=per,weapon_slots=Keep(ws_),unskilled=uns); take('slots_status free_skills required_skills free_maneuver birth birth_modifier family base_honor')
    o.update(funds=dict(zip(L('chien tael yuan fen'),[x.strip('-') for x in L(funds)])),favour=favour,means=Keep(means),priority=L(pri),favourite_weapons=L(fw),favourite_skills=L(fs)); assert not k,k
    return o
def req(**k): return [D(skill=a,level=b if b>1 else 0) for a,b in k.items()]
cl=[K('Barbarian','A hardy warrior of the wild lands, who distrusts magic.','non-lawful',(15,14,15),14,500000,1900001,'1d12',4,'fighter',9,3,6,-2,'- 1d6 1d100 -',4,40,'str con dex cha int wis','spear short-bow hand-axe broad-sword battle-axe parang composite-short-bow javelin dagger tetsubo sling bo-stick','survival tracking running fire-building snare-building sound-imitation signaling chanting hunting horsemanship swimming fishing animal-handling tanner',last=8,maximum=D(wis=16),more_attacks=[7,13],shield=True,birth='lowest',family='required'),
K('Bushi','A masterless soldier who lives by the sword and by wit.','any',(9,8,8),17,250000,1250001,'1d10',2,'fighter',4,2,4,-2,'- 1d4 4d10 2d100',2,100,'str con dex wis cha int','long-sword naginata spear short-bow katana tetsubo parang dagger light-crossbow kama sling bo-stick','horsemanship gaming swimming hunting fishing cooking iaijutsu blacksmith carpenter agriculture heraldry singing small-water-craft reading-and-writing',xp_bonus=D(str=14),more_attacks=[6,11],shield=True,free_skills=L('weaponsmith armorer bowyer'),birth='required',family='optional',base_honor='10'),
K('Kensai','A master of one weapon, who seeks perfection and wears no armor.','lawful',(12,14,0,0,12),18,250000,1250001,'1d10',2,'fighter',3,2,1,-3,'1d4 1d10 - -',4,100,'dex wis str con cha int','katana long-sword naginata spear lajatang broad-sword tetsubo wakizashi short-bow bo-stick dagger','iaijutsu calligraphy tea-ceremony poetry painting etiquette religion horsemanship reading-and-writing swimming flower-arranging music landscape-gardening',xp_bonus=D(dex=14,wis=14),more_attacks=[4,8,15],armor=[],birth='required',family='required',base_honor='25'),
K('Monk','A martial artist of a monastery, who owns almost nothing.','lawful',(15,15,11,0,15),20,0,0,'1d4',0,'thief',5,2,5,-3,'- - 4d10 2d100',6,0,'dex wis str con int cha','bo-stick jo-stick nunchaku sai kama three-piece-rod spear naginata tui-fa javelin light-crossbow dagger','reading-and-writing herbalist masseur swimming cooking agriculture poetry painting tea-ceremony landscape-gardening music juggling brewer',last=17,armor=[],weapons=[w['id'] for w in ws if w['maneuvers'] and w['id']!='spear']+L('hand-axe boku-toh chijiriki light-crossbow heavy-crossbow chu-ko-nu dagger daikyu halberd javelin kama kusari-gama lasso naginata parang spear trident'),slots_status='lost',required_skills=req(religion=1,calligraphy=1),free_maneuver='missile-deflection'),
K('Ninja','A spy of a secret clan, who lives openly as another class.','non-good',(0,14,0,15,0,14),22,300000,1900001,'1d2',1,'thief',2,3,2,-4,'1d2 - - -',5,100,'dex int cha str con wis','ninja-to large-shuriken kusari-gama small-shuriken hankyu shikomi-zue nekode kyoketsu-shogi spike-shuriken kawanaga shaken','swimming herbalist juggling etiquette heraldry reading-and-writing horsemanship gaming music dance tailor small-water-craft noh',covers=L('bushi sohei wu-jen yakuza'),languages=['Ninja'],more_attacks=[7,15],armor=L('leather-armor padded-armor leather-scale chain-mail')),
K('Samurai','A noble warrior, sworn to a lord and to honor.','lawful',(13,0,13,14,13),25,300000,1300001,'1d10',2,'fighter',5,1,0,-2,'2d6 1d10 - -',5,150,'str con int wis dex cha','katana daikyu wakizashi composite-short-bow naginata spear light-lance dagger short-bow gunsen','horsemanship calligraphy poetry painting etiquette heraldry tea-ceremony reading-and-writing falconry hunting swimming noh flower-arranging religion music',more_attacks=[5,9],required_skills=req(horsemanship=2,calligraphy=6,painting=6,poetry=6),birth='required',birth_modifier=10,family='required'),
K('Shukenja','A wandering priest who heals the sick and wards off spirits.','good',(9,0,9,0,12),26,250000,1200001,'1d6',1,'cleric',6,2,2,-4,'- 1d5 2d10 1d100',2,10,'wis con str dex cha int','bo-stick sling jo-stick tetsubo spear kama hand-axe staff-sling chain boku-toh','herbalist reading-and-writing tea-ceremony poetry etiquette masseur cooking singing painting origami flower-arranging agriculture swimming music',xp_bonus=D(con=15,wis=15),spells='shukenja_spells_per_day',armor=L('leather-armor padded-armor studded-leather hara-ate haramaki jingasa'),weapons=L('hand-axe bo-stick boku-toh chain gunsen jitte jo-stick kama kiseru sai sling staff-sling spear tetsubo three-piece-rod tui-fa'),required_skills=req(religion=1,calligraphy=1),base_honor='20'),
K('Sohei','A soldier of a monastery, who gains priestly spells in time.','lawful',(13,0,10,0,10),29,200000,950001,'1d10',1,'cleric',4,3,4,-2,'- 1d10 4d10 -',2,50,'str wis con dex cha int','naginata spear tetsubo short-bow long-sword nagimaki halberd kama dagger bo-stick sling','religion reading-and-writing calligraphy horsemanship agriculture cooking carpenter stonemason heraldry swimming brewer herbalist singing',xp_bonus=D(str=15,wis=15),more_attacks=[7,13],spells='sohei_spells_per_day',barred=L('blowpipe katana needle nekode shaken shikomi-zue')+SHU,birth='optional',base_honor='15'),
K('Wu jen','A hermit sorcerer of the five elements, bound by taboos.','non-lawful',(0,0,0,13),31,300000,800001,'1d4+1',1,'magic_user',6,2,6,-5,'1d3 2d10 - -',2,100,'int dex con wis cha str','bo-stick short-bow short-sword dagger dart sling jo-stick gunsen uchi-ne blowpipe','reading-and-writing calligraphy herbalist religion origami paper-maker poetry painting tea-ceremony music cooking landscape-gardening fishing jeweler',xp_bonus={'int':15},languages=['Tengu','Oni'],spells='wu_jen_spells_per_day',armor=[],weapons=L('bo-stick boku-toh blowpipe short-bow chain dagger dart gunsen jitte jo-stick kiseru metsubishi sai shaken siangkam sling short-sword tui-fa uchi-ne')+SHU,base_honor='15'),
K('Yakuza','A tattooed member of a city gang, who guards a district and knows its secrets.','lawful',(11,15,0,15,0,16),34,300000,1400001,'1d6',1,'thief',3,4,3,-3,'1d3 2d10 - -',6,100,'dex cha int str con wis','short-sword dagger long-sword wakizashi short-bow kiseru chain light-crossbow jo-stick dart','reading-and-writing etiquette iaijutsu juggling jeweler heraldry swimming singing music masseur brewer cooking small-water-craft',armor=L('leather-armor padded-armor'),slots_status='lost',free_skills=['gaming'],birth='required',birth_modifier=-5,family='gang',base_honor='1d20+20')]
F('classes','The ten classes. From "favour" on, the fields of a class are kiai\'s own advice for random characters.',T('classes','Classes','Tables 12, 13, 36, 37, 41, 45 and 56','repaired',cl,True))
# races
t9=md(C,190)
def oc(i): return [D(class_=slug(r[0]),limit=0 if r[i]=='U' else n(r[i].split()[0])) for r in t9 if r[i]!='-']
lim={r[0]:[x.split('-') for x in r[1:]] for r in md(C,205)}; lim['Human']=[(3,18)]*6
def race(i,name,about,modifiers=0,**k): return N(name,aka=k.pop('aka',0),about=about,nature=slug(name),classes=oc(i),modifiers=modifiers,minimum=sc(*[int(x[0]) for x in lim[name]]),maximum=sc(*[int(x[1]) for x in lim[name]]),**k)
races=[race(1,'Human','The most numerous people, to whom every class is open.',favour=12,age='1d8+16',years_per_level=1),
race(2,'Korobokuru','A short, shaggy, hardy people of the remote forests and mountains.',{'str':1,'con':1,'int':-2},comeliness=-2,languages=['Korobokuru','Trade','Spirit folk','Hengeyokai'],barred_weapons=L('two-handed-sword halberd lajatang man-catcher nagimaki sode-garami short-bow daikyu hankyu pellet-bow'),favour=3,age='4d6+30',years_per_level=2,names='korobokuru'),
race(3,'Hengeyokai','An intelligent animal that can take human shape.',comeliness=-1,languages=['Hengeyokai','Trade','Animals'],base_honor=10,favour=6,age='3d10+20',years_per_level=2,names='hengeyokai'),
race(4,'Spirit folk','The graceful descendants of humans and spirits of bamboo, river or sea.',comeliness=1,favour=6,age='3d8+18',years_per_level=2)]
TT=dict(carp='long, drooping whiskers|a glint of scales at the throat|round eyes that seldom blink|cool, damp hands',cat="a cat's slit pupils|small, sharp teeth|a few stiff whiskers|a purr under every word",crab='one hand far larger than the other|a sidelong walk|hard, reddish skin|small eyes that stand well out',crane='a long, slender neck|a red patch on the crown|very long, thin legs|a nose as sharp as a beak',dog='ears that prick at every sound|a cold, damp nose|long eyeteeth|soft, mournful brown eyes',drake='a green sheen to the hair|webbed toes|a rolling waddle|broad, flat lips',fox="a fox's amber eyes|a russet streak in the hair|pointed ears|a shadow that shows a tail",hare='long, soft ears|a nose that twitches|two large front teeth|very long feet',monkey='very long arms|bright red cheeks|furry wrists|toes that can grip',raccoon_dog='dark rings around the eyes|a belly as round as a drum|thick, grizzled hair|small black hands',rat='bright, beady eyes|long front teeth|thin, quivering whiskers|a pointed pink nose',sparrow='hair as soft as brown feathers|a hopping step|a high, chirping voice|quick little tilts of the head')
an=[N(r[0],aka=['tanuki'] if'Racc'in r[0] else['kitsune'] if r[0]=='Fox' else['rabbit'] if r[0]=='Hare' else['duck'] if r[0]=='Drake' else 0,alignment=r[1],damage=r[2].strip('-').replace('-','d'),ac=n(r[3]),move=n(r[4]),fly=n(r[5]),swim=n(r[6]),modifiers={m[:3].lower():n(m[4:]) for m in r[7].split(', ')},telltales=P(TT[slug(r[0]).replace('-','_')])) for r in md(C,220)]
sp=[N('Bamboo',about='Bound for life to one bamboo grove.',later_languages=L('Deer Fox Monkey Sparrow Hare Boar Owl Badger Squirrel Bear Pheasant Wolf Snake Crow Tiger Frog'),telltales=P('a green tint to the hair|skin as smooth as new bamboo|a scent of fresh leaves|a voice like rustling leaves|long, knotted fingers')),N('River',about='Bound for life to one river.',languages=['Fishes','Court','Trade'],telltales=P('hair that never quite dries|eyes as clear as a stream|a rippling laugh|cool, pale hands|a scent of rain')),N('Sea',about='Kin to the lords of the sea.',languages=['Sea lords','Court','Trade'],telltales=P('eyes that change with the weather|a scent of salt|a pearly sheen to the skin|hair that drifts in still air|a voice like distant surf'))]
def hl(name,about,lang,names,f,w='',s='',**k): return N(name,**k,about=about,language=lang,names=names,favour=f,wild=bool(w),weapons=L(w),skills=L(s))
hs=[hl('Kozakura','An island empire torn by warring lords.','Kozakuran','kozakuran',5),hl('Wa','An island realm under a stern military peace.','Kozakuran','kozakuran',3),hl('Shou Lung','The vast, old empire of the mainland, run by its officials.','Shou','shou',4),hl("T'u Lung",'A southern empire of feuding nobles, broken away from Shou Lung.','Shou','shou',2),
hl('Steppe','Open grassland, home to mounted herders.','Steppe tribal','steppe',3,'light-lance composite-short-bow broad-sword hand-axe','animal-handling armorer bowyer chanting dance horsemanship signaling fire-building running singing sound-imitation survival tanner tracking weaponsmith weaver',source='Oriental Adventures, Barbarian'),
hl('Forest','Cold northern woods, home to hunters and fishers.','Forest tribal','forest',2,'spear short-bow hand-axe short-sword','agriculture animal-handling bowyer carpenter chanting dance fishing potter singing small-water-craft snare-building sound-imitation survival tanner tracking weaponsmith weaver',source='Oriental Adventures, Barbarian'),
hl('Jungle','Hot southern forests and islands, home to river villages.','Jungle tribal','jungle',2,'blowpipe spear parang hand-axe dagger','animal-handling armorer carpenter chanting dance fishing music potter sailing-craft small-water-craft snare-building sound-imitation survival swimming tracking weaponsmith',source='Oriental Adventures, Barbarian')]
als=[]
for m,fs in(('good',(5,4,4)),('neutral',(5,3,3)),('evil',(1,1,1))):
    for o,f in zip(L('lawful neutral chaotic'),fs):
        tn=o==m; als.append(N('Neutral' if tn else f'{o} {m}'.capitalize(),aka=['true-neutral','N'] if tn else[(o[0]+m[0]).upper()],order=o,morals=m,favour=f))
F('races','Races, homelands and alignments. Ages, telltales and every "favour" are kiai\'s own.',T('races','Races','Tables 9 and 10','repaired',races,True),T('animals','Hengeyokai animals','Table 11','repaired',an,True,about='Damage, AC and movement apply in animal form; alignment and modifiers in every form.'),T('spirits','Kinds of spirit folk','Oriental Adventures, Spirit Folk','printed',sp,True,about="The list of forest animals whose speech bamboo folk learn is kiai's own."),T('homelands','Homelands','Oriental Adventures, Kara-Tur','printed',hs,True),T('alignments','Alignments','Oriental Adventures, Alignment','printed',als))
# kit
kit=[]
def k(item,count=0,classes='',purse=0,first=False,unless='',with_='',skill='',id=0): kit.append(D(id=id or item,item=item,count=count,classes=L(classes),first=first,purse=purse,unless=L(unless),with_=L(with_),skill=skill))
HORSE='light-war-horse riding-horse riding-pony'; PR='shukenja sohei monk'; RICH='samurai kensai yakuza wu-jen'
k('cotton-robe',first=True);k('sandals',first=True);k('sash',first=True);k('prayer-beads',classes='shukenja sohei',first=True)
k('prayer-beads',classes='monk',id='monk-prayer-beads');k('straw-hat');k('holy-symbol',classes='shukenja sohei');k('rice-cakes');k('torch',3);k('coarse-blanket');k('wicker-backpack');k('tinder-box');k('straw-raincape');k('cotton-trousers');k('hemp-rope',purse=80)
k('quiver',with_='short-bow composite-short-bow daikyu hankyu light-crossbow heavy-crossbow chu-ko-nu');k('thieves-tools',classes='ninja yakuza');k('ink-brush-and-stone',classes='wu-jen');k('paper',classes='wu-jen');k('prayer-strip',5,'shukenja');k('incense-stick',3,PR);k('small-bell',classes='shukenja',purse=50)
k('dust-grenade',2,'ninja');k('pepper-grenade',0,'ninja',200);k('flash-powder-grenade',0,'ninja',800);k('tabi',classes='ninja '+RICH,purse=100);k('high-soft-boots',classes='barbarian bushi',purse=60);k('iron-pot',classes='barbarian bushi sohei',purse=150);k('outer-robe',purse=200);k('straw-mat',purse=300);k('fur-cloak',classes='barbarian',purse=800)
k('ink-brush-and-stone',purse=800,unless='ink-brush-and-stone',skill='calligraphy',id='calligraphers-ink');k('paper',purse=1200,unless='paper',skill='calligraphy',id='calligraphers-paper');k('silk-robe',classes=RICH,purse=900);k('paper-lantern',purse=700,classes='barbarian bushi kensai samurai shukenja sohei wu-jen yakuza');k('hooded-lantern',classes='ninja',purse=1500,unless='paper-lantern');k('flask-of-oil',2,with_='paper-lantern hooded-lantern');k('cloth-cloak',purse=800,unless='fur-cloak');k('small-tent',purse=1000);k('tea',purse=1000,skill='tea-ceremony')
k('light-war-horse',classes='samurai',purse=3800,skill='horsemanship');k('riding-pony',classes='barbarian',purse=2800,skill='horsemanship');k('riding-horse',classes='bushi kensai ninja shukenja sohei wu-jen yakuza',purse=3300,skill='horsemanship')
for x in L('bit-and-bridle riding-saddle saddle-blanket small-saddle-bags'): k(x,with_=HORSE)
k('standard',classes='samurai',purse=2000);k('armor-chest',with_='o-yoroi',purse=2000);k('small-metal-mirror',purse=6000);k('poison-smoke-grenade',0,'ninja',6000);k('silk-rope',classes='ninja',purse=12000)
F('kit','What a random character buys, in this order, while the money lasts. "purse" is the fen that must be in hand.',T('kit',"Adventurer's kit",LIST,'own',kit))
open('/work/wt/oadata/data/oa/rulings.toml','w').write('''# Where the book says two things, or a GM may well want another way. A pack can change any of these.

[rulings]
# A katana costs more than most new samurai have. If true, one who is too poor has it from the lord.
lend_katana = true

# Table 37 has a barbarian roll for birth, and the class says never. If true, the roll is made, for
# standing within the clan.
barbarian_birth = false

# The book does not say which coin is on a birthright's string of 100. This takes it to be the yuan.
fen_per_cash_string = 500

# Whether characters have the points and powers of the Ki variant, whose tables are in its pack.
ki_points = false

# Whether the classes have their own ki powers.
class_ki = true
''')
KI='Hee-yo!: Shouts and other uses of Ki'
def S(base=0,step=1,every=0): return D(base=base,step=step,every=every)
def kp(name,about,cl,dur,fig=0,unit=''): return N(name,about=about,classes=L(cl),duration=dur,unit=unit,figure=fig)
F('packs/ki',"Paul W. Will's variant: a pool of Ki points, and nine powers that grow with level.",'[pack]\nname = "ki"\ngame = "oa"\nabout = "Ki points and nine shared powers, in place of the classes\' own ki powers."\n','[rulings]\nki_points = true\nclass_ki = false\n',
T('ki_modifiers','Ki point modifiers',KI,'printed',[D(range=a,modifier=b) for a,b in zip(L('1-8 9-12 13-15 16-17 18-19 20+'),range(-3,3))],by='Key ability',about='Each new level adds that level and this modifier to the Ki points.'),
T('ki_abilities','Key abilities for Ki',KI,'printed',[D(id=c,name=c.replace('-',' ').capitalize(),class_=c,abilities=L(a)) for c,a in[('barbarian','wis'),('bushi','str'),('kensai','wis dex'),('monk','wis'),('samurai','wis'),('shukenja','wis'),('sohei','str wis'),('wu-jen','int'),('yakuza','wis')]],about="The prime requisite, or Wisdom if there is none. Of two the lower counts, and a ninja uses the other class's."),
T('ki_powers','Ki powers',KI,'printed',[kp('Battle Cure','+{} hit points, which are taken away again when it ends.','samurai sohei',S(5),S()),kp('Battle Strike','+{} damage.','bushi kensai ninja samurai sohei',S(5),S(every=3)),kp('Lightning Strike','+{} initiative.','ninja sohei wu-jen yakuza',S(2),S(every=5)),kp('Protection from Evil/Good','Evil (or good) foes have -2 to hit, saves against them are at +2, and summoned creatures cannot touch the user.','',S(5)),kp('Spell Protection','+{} on saves against magic.','shukenja sohei',S(1),S(every=4)),kp('Spirit Armor','AC is {} better.','bushi ninja sohei yakuza',S(5),S(every=4)),kp('Strength','+1d8 Strength; each point past 18 is 10% of exceptional Strength, up to 18/00.','bushi kensai samurai',S(5)),kp('Weapon Spirit','+{} to hit.','bushi kensai ninja samurai sohei',S(),S(every=4),'strike'),kp('Wind Foot','+{}" of movement, even when swimming, climbing or moving silently.','ninja sohei yakuza',S(step=4),S(2,every=3))],True,about='Each use costs as many points as the level, and takes 5 segments of meditation.'))
