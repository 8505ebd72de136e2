import re, json, textwrap
R='/work/shared/rules/'
C,W,X=[open(R+f).read().split('\n') for f in('oa-characters.md','oa-world.md','oa-restored.md')]
def md(doc,line,head=False):
    "the first Markdown table at or after a line"
    i=line-1
    while not doc[i].startswith('|'): i+=1
    o=[]
    while doc[i].startswith('|'):
        o.append([c.strip() for c in doc[i].strip('|').split('|')]); i+=1
    return [o[0]]+o[2:] if head else o[2:]
def cols(doc,line): return [list(c) for c in zip(*md(doc,line,True))][1:]
def n(s):
    s=s.replace(',','').replace('?','').replace('%','').replace('"','').replace('×','').strip()
    return 0 if s in('-','') else int(s)
def rg(s):
    s=str(s)
    if s.isdigit(): return int(s)
    m=re.fullmatch(r'(\d+)-(\d+)',s)
    return f'{int(m[1])}-{int(m[2])}' if m else s
def slug(s): return re.sub(r'[^a-z0-9]+','-',s.lower().replace("'",'')).strip('-')
def L(s): return s.split()
def P(s): return [x.strip() for x in re.split(r'[|\n]',s) if x.strip()]
class Keep(int): pass
def live(d): return {k.rstrip('_'):v for k,v in d.items() if isinstance(v,Keep) or k=='range' or v not in(None,0,'',[],{},False)}
def val(v):
    if isinstance(v,bool): return str(v).lower()
    if isinstance(v,int): return f'{v:_}' if v>9999 else str(int(v))
    if isinstance(v,str): return "'"+v+"'" if '"' in v and "'" not in v else json.dumps(v,ensure_ascii=False)
    if isinstance(v,list): return '['+', '.join(map(val,v))+']'
    return '{ '+', '.join(f'{k} = {val(x)}' for k,x in live(v).items())+' }'
def pair(k,v):
    s=f'{k} = {val(v)}'
    if len(s)<=100: return s
    if isinstance(v,list):
        o=['']
        for x in v:
            t=val(x)+','
            if o[-1] and (len(o[-1])+len(t)>98 or isinstance(x,dict)): o.append('')
            o[-1]+=(' ' if o[-1] else '  ')+t
        return f'{k} = [\n'+'\n'.join(o)+'\n]'
    if isinstance(v,dict): return '\n'.join(pair(f'{k}.{a}',b) for a,b in live(v).items())
    if isinstance(v,str) and not v.endswith('"'):
        return f'{k} = """\\\n  '+' \\\n  '.join(textwrap.wrap(v,94,break_on_hyphens=False))+'"""'
    return s
def T(key,name,source,status,rows,wide=False,**kw):
    if re.match(r'Tables? |pp?\. |[a-z]',source) and not source.startswith('kiai'): source='Oriental Adventures, '+source
    o=[f'[{key}]']+[pair(k,v) for k,v in live(dict(name=name,source=source,status=status,**kw)).items()]
    if wide:
        for r in rows: o+=['',f'[[{key}.rows]]']+[pair(k,v) for k,v in live(r).items()]
    else: o+=['rows = [']+[f'  {val(r)},' for r in rows]+[']']
    return '\n'.join(o)+'\n'
def F(f,comment,*ts): open(f'/work/wt/oadata/data/oa/{f}.toml','w').write(''.join('# '+l+'\n' for l in textwrap.wrap(comment,98))+'\n'+'\n'.join(ts))
D=dict
def N(name,**k): return D(id=k.pop('id',None) or slug(name),name=name,**k)
AB=L('str dex con int wis cha')
def sc(*a): return dict(zip(AB,a))
OWN="kiai's own rule"; LIST="kiai's own list"
