import tomllib,glob,re,collections
d={}
for f in glob.glob('/work/wt/oadata/data/oa/*.toml')+['/work/wt/oadata/data/oa/packs/ki.toml']: d.update(tomllib.load(open(f,'rb')))
src=''.join(open(f).read() for f in glob.glob('/work/main/src/games/oa/tables/*.hpp')+['/work/main/src/games/oa/rules.hpp','/work/main/src/rules/table.hpp'])
S={m[0]:(re.findall(r'\w+',m[1]),[x.rstrip('_') for x in re.findall(r'\w+',m[2])]) for m in re.findall(r'DESCRIBE_STRUCT\((\w+),\s*\((.*?)\),\s*\((.*?)\)\)',src,re.S)}
def keys(t): return set(S[t][1]).union(*[keys(b) for b in S[t][0]])
ty={x:t for t,v in re.findall(r'Table<(\w+)>>? ([\w,\s]+);',open('/work/main/src/games/oa/rules.hpp').read()) for x in re.findall(r'\w+',v)}
print('missing',set(ty)-set(d),'extra',set(d)-set(ty))
ids=collections.defaultdict(list);names=collections.defaultdict(set)
for k,t in ty.items():
    if k not in d: continue
    assert set(d[k])<=keys('TableHead')|{'rows'}; hi=None
    for r in d[k]['rows']:
        if set(r)-keys(t): print('key',k,set(r)-keys(t))
        if 'id'in r:
            for u in {t,'Item' if t in('Weapon','Armor','Ammunition') else t}: ids[u].append(r['id'])
        if t in('Item','Weapon','Armor','Ammunition'):
            for a in r.get('aka',[])+[r['id']]: names[a.replace('-','')].add(r['id'])
        if 'range'in r:
            x=[int(v) for v in re.findall(r'(?<!\d)-?\d+',str(r['range']))]
            if hi is not None and x[0]!=hi+1: print('gap',k,r)
            hi=x[-1]
for t,v in ids.items():
    x=[i for i,c in collections.Counter(v).items() if c>1]
    if x: print('dup',t,x)
print('alias clashes',{a:b for a,b in names.items() if len(b)>1})
REF=dict(weapons='Weapon',barred_weapons='Weapon',favourite_weapons='Weapon',armor='Armor',needs='Armor',skills='Skill',skill='Skill',free_skills='Skill',favourite_skills='Skill',classes='Class',covers='Class',item='Item',unless='Item',specialist='SpecialistRate',ammunition='Ammunition',maneuvers='Maneuver',free_maneuver='Maneuver',form='StyleForm',method='StyleMethod',race='Race',races='Race',spirit='Spirit',names='Names',**{'class':'Class','with':'Item'})
def walk(r,w):
    for k,v in r.items():
        for x in v if isinstance(v,list) else[v]:
            if isinstance(x,dict): walk(x,w)
            elif isinstance(x,str) and(k in REF and x not in ids[REF[k]] or k in('levels','combat','spells') and x not in d): print('ref',w,k,x)
for k in ty:
    for r in d.get(k,{}).get('rows',[]): walk(r,k)
W={w['id']:w for w in d['weapons']['rows']}
for c in d['classes']['rows']:
    for w in c['favourite_weapons']:
        if (w in c.get('weapons',[]))!=(c['weapon_rule']=='only') or not W[w].get('price'): print('fav',c['id'],w)
print(len(W),'weapons; unpriced',[w for w in W if 'price' not in W[w]])
