# Model-written, and not yet checked by a native speaker. Going on from an opening in Chinese. See docs/generate.md.
version: 1
example: 小明有18个芒果。
stop: 。.！!
space: ""
money: yuan
prices: {small: 2..8, kilo: 4..12, large: 20..60 by 5}
phrase: "#~@"
many: 多少
agreement: box bag person
tidy:
  元宵: 汤圆
  '(?<=[\p{Han}\d]) (?=[\p{Han}\d])': ''
  '[一二三四五六\d](?:年级|年(?=[一二三四五六\d]班))?[（(]?[一二三四五六\d]?[)）]?班|[一二三四五六\d]年级': 班
  '六一|五一|十一(?=假|黄|期|长)|双十一|[一二三四五六七八九十\d]+月(?:[一二三四五六七八九十\d]+[日号]|份)|[GDKTZ]?\d+次(?=列车|火车|高铁)|\d+路(?=公|车)|两(?=地|城|站|旁|边|侧)|张三|李四|一家[三四五]口': ''
  '(?<![成\d]|成了)(\d+)块(?:钱|(?=$|[，。,.买的]))': '\1元'
  '人口[是为有]?(\d+)人?': '有\1人'
breaks: '[。！!；;，]|[.,](?!\d)|(?<!\d)[.,]'
near: '#(?P<classifier>[个只头匹条棵株朵本支枝根张块辆颗粒枚件顶把盏台名位节间座双副串盆份首道层页分片艘架面场幅封套])?(?P<noun>(?:(?![给送分和是在到去了卖放装被来有与])\p{Han}){0,5})'
unknown: '#[个只头匹条棵株朵本支枝根张块辆颗粒枚件顶把盏台名位节间座双副串盆份首道片艘架面场幅封套](?P<noun>(?:(?![给送分和是在到去了卖放装被来有与的])\p{Han}){1,4})(?:$|[和、])'
inflection: '(?!灯|盆|生|瓶|坛|蛋|肉|签|叶|笼|窝|架|驶|走|队|了?饺|了?粽|成|店|馆|园|场|站(?![#\d了])|塘|农|商|摊|架|室|了[#\d])'
linker: ''
single: '一[个只条本支根张块辆件把盏台]\p{Han}{1,4}'
did: '(?P<did>(?:收获|买来|收割|生产|采摘|卖出|售出|运来|收集|行驶|制作|准备|购买|捐赠|种植|接待|采集|[插剪织贴搬捕拔点种栽植买卖摘收做包写读看跑走捐折画挂吃捡钓得修采烤蒸跳花存赚游割])了|卖出|运来|售出|买来)#'
does: '每[天周月]\p{Han}{0,2}?(?P<does>卖出|生产|行驶|节约|练习|[卖产吃读看写跑走存用做喝修织下])#'
peer: '^(?P<peer>\p{Han}{1,5}?)(?:也|还(?=[有养]))(?P<deed>\p{Han}{1,3}?)(?:一些|几[个只本张支朵条]|若干)'
supposing: {and: ，, then: ，}
guesses: {piece: '成了?#[块份片]', person: '#[名位]', animal: '#[只头匹]', plant: '#[棵株]', flower: '#朵', book: '#本', vehicle: '#辆', page: '#页', score: '#分',
  goods: '#[支枝件顶盏双副串盆枚张]', room: '#[间层]', coach: '#节'}
measures:
  age: '#岁'
  clock: '#点(?!半) (?:上午|下午|早上|晚上|早晨)#时(?!\d)'
  area: '#亩'
  square_metre: '#平方米'
rates:
  day: 每天 每日 一天(?:能|可以?|产|吃|要)
  hour: 每个?小时 时速 [/／]小?时 一个?小时
  minute: 每分 一分钟
  week: 每周 每个?星期
  month: 每个?月
  kilogram: '[每一1](?:千克|公斤)'
  jin: '[每一1]斤'
  litre: '[每一1]升'
  metre: '[每一1]米'
cues:
  now: 现在
  verbless: ^\p{Han}{0,5}#\p{Han}{0,4}$(?<![了着出去走]#.*) ^每.{1,2}#.?$
  seller: 店主 摊主
  trip: 去 逛 来到
  has: 有 养 带了 装着 放着 摆着 摆了 坐着 停着 挂着
  got: 买 摘 收 做 包了 烤 蒸 折 捡 钓 攒 存 得到 运来 进了 购进 准备 生产 采 压岁钱 零花钱 租 产
  buy: 买 花了#元
  sell: 卖 售出
  traded: '(?:卖|买|售)[了出掉]?#'
  give: 给 送 付 捐
  tome: 给了?[他她我](?!的)
  loss: 已经 吃 用[了去掉] 花[了去掉] 坏 烂 破 碎 丢 剪[去掉下了] 截 看了 读了 借[出走] 运走 拿走 已经?(?:行|走|修) 修了 请假 枯 倒出
  went: 飞走 游走 跑走 跑掉 开走 下车 下去 离开 回家 走了#[人名位个只]
  came: 上车 上来 来了 飞来 游来 跑来 开来 转来 放入 放进 种了 栽了
  more: 又 再 还
  some: 一些 几[个只本] 一部分 若干
  ofthem: 其中 ^#.?是
  remain: 剩
  each: 每 各#
  equally: 平均 分给 分成
  above: 比.*[多贵]#
  below: 比.*(?:少|便宜)#
  times: '#倍'
  price: 价 [每一][个支本张块辆件把盒袋瓶箱台双套条斤米千公][^了有#]{0,6}#元 ^[^了有带给#]{1,5}#元 ^一[^了有带给#]+#元$
  need: 要[修挖铺] 需要 计划 目标
  holds: 能装 可以?装 能坐 可以?坐 容纳 限[乘载] 容量 容积
  length: 长(?![颈城椅凳方江大])
  width: 宽
  side: 正方形.*边长
  height: 高(?!铁)
  weight: 重
  distance: 相距 距离 全程 路程 离 从.*到
  not: 没有(?!来)
  agent: (?:小[明红华丽刚军芳亮强东]|妈妈|爸爸|奶奶|爷爷|伯伯|叔叔|阿姨|大爷|老师|同学们|哥哥|姐姐|弟弟|妹妹)(?![的家]) 店主 摊主 (?:小[雨雪玲杰林伟敏美宇兰云]|明明|乐乐|丽丽|外婆|师傅)(?![的家]) (?:同学|学生|队员)们?$
  one: '[做制缝]作?[一每][件个条套只] 每[件条套] [做编扎串]一[个只串]'
  takes: 用布 要用
  fare: 车费 票价
  packet: 一[盒袋箱包双套捆瓶] 一打
  leaves: 出发 发车 开出 开车
  starts: 开始 上课 开门
  arrives: 到达 到站 停靠 进站
  yearly: 今年 去年 上个月
  filled: 坐了
  absent: 请假
  if: ^(?:如果|假如|要是)[^。.]*$
  hung: 挂 装饰 布置 点[了燃亮] 插了
  temple: 寺
scenes:
  reaping: (?:田|地)里$ 收[获割]了$
  verb_cash: (?:花|存|攒|付|带|赚|用去)了$
  verb_plant: '[种栽植]了$'
  verb_read: '[看读]了$'
  verb_keep: 养了?$
  verb_dough: 包了$
  verb_hang: 挂[了着]$
  verb_go: (?:行驶|跑|走|行)了?$
  commute: (?:走路|步行|骑车|骑自行车)去?上学
  making: 在[包做折蒸烤]
  tank: 水箱 水池 水桶 水缸
  shelf: 书包 书柜
  parking: 停车场
  truck: 卡车 货车 拖拉机
  crowd: 排队 队伍
  kitchen: 厨房 盘子里 锅里 食堂
  poultry: 养鸡场 鸡舍 鸡窝
  train: 火车 列车 高铁 动车 地铁
  ride: 火车 列车 高铁 动车 地铁 公交 公共汽车 大巴 客车 校车 船 汽车.*(?:开到|到站)
  station: '[车铁]站 站台'
  library: 图书 书架 书店 阅览
  stationer: 文具
  shop: 店 超市 商场 市场 集市 赶集 摊 小卖部
  moon: 中秋
  boat: 端午
  planting: 植树
  fair: 庙会 广场 电影院 礼堂
  lantern: 元宵
  feast: 节(?!车) 过年 新年 除夕 生日 联欢 庙会 元旦 厨房
  zoo: 动物园 森林 草地
  pond: 池塘 鱼塘 河里 湖 鱼缸
  greens: 菜[园地]
  orchard: 果园
  farm: 农场 农民 果园 菜园 菜地 田 养殖场 养鸡场 牧场 丰收 伯伯 大爷
  tree: 树上 笼子
  park: 公园 花园 花坛 春天
  game: 操场 运动会 比赛 体育 春游 秋游
  school: 学校 班 教室 老师 小学 校园
  town: 村 镇 小区
  way: 路 桥 跑道 隧道
  ground: 地 操场 长方形 花坛 园 教室 田 场 池
  stroller: (?:路上|途中)，?\p{Han}{2,3}$(?<![了有着到见])
  morning: 上午 早上 早晨
  wish: 想买 打算买
  fishing: 渔 捕鱼 撒网
usual: {fair: 人, clause: 人, fishing: 鱼,
  lantern: 灯笼, poultry: 鸡, kitchen: 包子, crowd: 人, truck: 大米, tank: 水, place: 人, shelf: 书, parking: 汽车,
  reaping: 小麦, station: 乘客, verb_cash: 钱, verb_plant: 树, verb_read: 书, verb_keep: 鸡, verb_dough: 饺子, verb_hang: 灯笼, ride: 乘客, library: 书, stationer: 铅笔,
  shop: 苹果, moon: 月饼, boat: 粽子, planting: 树苗, feast: 气球, zoo: 猴子, pond: 鱼, greens: 白菜, orchard: 苹果树, farm: 羊, tree: 小鸟, park: 花, game: 同学、皮球,
  school: 学生、铅笔, town: 树, kilogram: 大米, jin: 大米, litre: 牛奶, metre: 绳子, else: 苹果}
ends:
  clause: (?:到达|到站|停靠|进站|开到|驶入|出发|开出).*(?:后|时|时候)$(?<!#.*)
  yields: 奶牛每天$
  among: 把#[个只本支张块颗朵]\p{Han}{1,3}$(?<![了分给在进])
  number: '(?<=[有了来出])#(?:[个只头条棵朵本支根张块名位]|千克|公斤|斤)?$'
  price: 卖$(?<=[一每].*) (?:价格|价钱|单价|售价|票价)[是为]?$
  length: (?<![成生])长(?:度[是为]?)?$
  distance: (?:相距|距离[是为]?|全程|路程[是为]?)$
  weight: 重(?:量[是为]?)?$
  when: ^(?:下午|晚上|第二天|今天|到站后|到了?下一站)$
  above: 比.*[多少]$(?<!#.*)
  eachof: ^每.(?:车厢|盒子|箱子|篮子|小组)?$
  ofthem: 其中 ^#.?是$
  vehicle: (?:火车|列车|高铁|汽车|动车)$(?<![坐乘]\p{Han}+)
  hourly: 每小时行驶?$
  taken: (?:[剪用拿运借下]去|[吃用花卖]掉|[飞游运拿借开]走|借出)了?$
  verb: (?:有|[买卖摘种栽养做包收看读吃花存攒付带赚挂送进放摆]了|[放摆挂坐停装养种]着|运来了?|买[回来]了?|卖出了?|准备了|收获了|[买摘养发分]|发了|分了|飞来了?)$
  site: (?:果园|农场|菜园|鱼塘)里$(?<!在.*) ^在\p{Han}+[场店园馆室站]$
  whole: '丰收$ [#¤去到在来了是要出开有很走].*(?<![里上中班的时后天和从在把给前边下])$'
  place: '[里上中边下班堂店园场馆室]$'
  occasion: (?:节|时|时候|天|前|后|年)$
  none: '[的和从在把给]$'
nouns: |
  fruit | 个 | 苹果 芒果 橘子 桔子 橙子 梨 桃子 桃 西瓜 草莓 水果 柿子 柚子 菠萝
  fruit | 根 | 香蕉
  vegetable | 个 | 鸡蛋 西红柿 南瓜 土豆 鸭蛋 玉米 萝卜
  vegetable | 棵 | 白菜
  vegetable | 根 | 黄瓜 胡萝卜
  sweet | 个 | 饺子 包子 粽子 汤圆 馒头 面包 月饼 蛋糕
  sweet | 块 | 饼干 巧克力
  sweet | 颗 | 糖果 糖
  goods small | 支 | 铅笔 钢笔 圆珠笔 蜡笔 彩笔 水彩笔 蜡烛
  goods small | 本 | 笔记本 练习本 作业本 本子
  goods small | 个 | 气球 中国结
  goods small | 张 | 贴纸 邮票 卡片 贺卡 画片
  goods small | 块 | 橡皮
  goods | 个 | 玩具 皮球 足球 篮球 书包 红包 贝壳 灯笼 风筝 文具盒 杯子 笔袋 毽子 灯泡 零件
  goods | 颗 | 弹珠 玻璃球 星星
  goods | 只 | 纸鹤
  goods | 件 | 衣服 上衣 衬衫
  book | 本 | 书 图书 故事书 科技书 漫画书 课外书 词典
  ticket | 张 | 票 车票 门票 火车票 电影票
  flower | 朵 | 花 玫瑰 玫瑰花 菊花 红花
  plant | 棵 | 树 树苗 果树 苹果树 桃树 梨树 杨树 柳树 松树
  livestock | 只 | 鸡 鸭 鸭子 鹅 羊 山羊 绵羊 兔子 小鸡 母鸡 公鸡 白兔
  livestock | 头 | 牛 奶牛 猪
  bird | 只 | 小鸟 鸟 鸽子 麻雀 燕子 蝴蝶 天鹅 蜜蜂
  fish | 条 | 鱼 金鱼
  animal | 只 | 猴子 熊猫 青蛙 松鼠 小猫 小狗 动物 长颈鹿
  pupil | 名 | 学生 同学 少先队员
  child | 个 | 小朋友 孩子
  boy | 名 | 男生 男孩
  girl | 名 | 女生 女孩
  friend | 个 | 朋友 好朋友
  passenger | 名 | 乘客 旅客
  worker | 名 | 工人 运动员
  person anyone | | 人
  box | | 箱 袋 篮 筐 盒 包 瓶 桶 盘 捆
  box | 个 | 篮子 盒子 盘子 箱子 袋子
  coach | 节 | 车厢
  row | | 排 行
  room | 间 | 教室 房间
  room | 个 | 书架
  team | 个 | 小组 班
  team | | 组
  vehicle | 辆 | 汽车 自行车 卡车
  seat | 个 | 座位
  chair | 把 | 椅子
  piece | | 段
  stuff | 千克 | 大米 面粉 小麦 水稻 稻谷 白糖 黄豆 花生 茶叶 化肥 棉花 猪肉 葡萄 蔬菜/卖菜
  stuff water | 升 | 水
  line | 米 | 绳子 绳 彩带 丝带 铁丝 布 电线 木头 木条 竹竿 钢管 毛线 红绳
  cash | | 钱 压岁钱 零花钱
  bench | 张 | 长椅 长凳
  bus | 辆 | 客车 大巴 大巴车 公交车 校车
  goods | 张 | 桌子 课桌 报纸 书桌
  goods | 条 | 裙子 裤子 毛巾 红领巾
  stuff liquid | 升 | 牛奶 油 果汁 汽油
  site | | 水果店 水箱 冰箱 书柜 一家人 家人 跳绳
  goods | 面 | 红旗 小红旗 彩旗
  guest | 名 | 游客 观众 客人 顾客
  goods | 副 | 春联
units: {bird: "#只小鸟", passenger: "#名乘客",
  yuan: "#元", kilogram: "#千克", jin: "#斤", gram: "#克", tonne: "#吨", litre: "#升", millilitre: "#毫升", metre: "#米", centimetre: "#厘米",
  kilometre: "#千米", square_metre: "#平方米", area: "#亩", second: "#秒", minute: "#分钟", hour: "#小时", day: "#天", week: "#周", month: "#个月",
  year: "#年", age: "#岁", clock: "#时", percent: "#%", child: "#人", person: "#人", animal: "#只动物", fruit: "#个水果", flower: "#朵花",
  plant: "#棵树", goods: "#件东西", item: "#件", box: "#盒", bag: "#袋", row: "#排", seat: "#个座位", team: "#组", piece: "#段"}
mend: {'(?<=:\d\d)时': ''}
labels: {left: 剩下, now: 现在, all: 一共, each: 每份, number: 数量, cost: 价钱, part: 部分, gap: 相差, time: 时间, around: 周长, area: 面积,
  length: 长度, speed: 每小时}
lines:
  its_price: 它的价钱是{x}。
  its_length: 它长{x}。
  in_all: 一共有{x}。
  bought_there: 在那里买了{x}。
  in_shop: 一共有{x}。
  aboard: 车上有{x}。
  prepared: 大家准备了{x}。
  there: 那里有{x}。
  is: "{x}。"
  speed: "{x}。"
  runs: 每小时行驶{x}。
  were_sold: "{x}卖出去了。"
  were_absent: "{x}请假了。"
  object: "{x}。"
  were: 有{x}。
  were_bought: 大家准备了{x}。
  did_plant: 种了{x}。
  did_sell: 卖出了{x}。
  did_buy: 买了{x}。
  did_make: 做了{x}。
  did_reap: 收获了{x}。
  did_pick: 摘了{x}。
  spoiled: 其中有{k}坏了。
  eaten: 大家吃了{k}。
  given: 后来送给朋友{k}。
  lent: 后来借出了{k}。
  sold: 后来卖出了{k}。
  used: 后来用去了{k}。
  brought: 后来又添了{k}。
  restocked: 之后又添了{m}。
  added: 后来又增加了{k}。
  shared: 把它们平均分给{k_n}个小朋友。
  evenly: 每人分得同样多。
  packed: 每{k}装一盒。
  bagged: 每{k}装一袋。
  priced: 它们的单价是{p}。
  per_kilo: 每千克{p}。
  planted: 后来又种了{k}。
  dried: 其中有{k}枯萎了。
  rows: 它们排成{k}，每排同样多。
  read: 小华已经读了{k}。
  reads: 小华每天读{k}。
  empty: 其中有{k}是空的。
  each_has: 每{a_one}有{k}。
  big: 其中{k}是大的，其余是小的。
  sown: 其中{k}种了玉米，其余的种蔬菜。
  again: 后来又{did}{k}。
  girls: 其中女生有{k_n}人。
  women: 其中女性有{k_n}人。
  absent: 今天有{k_n}人请假。
  groups: 把他们平均分成{k}。
  "off": 到下一站有{k_n}人下车。
  "on": 接着又有{m_n}人上车。
  came: 后来又来了{k}。
  flew: 后来飞走了{k}。
  spent: 买东西用去了{k}。
  received: 后来又得到{k}。
  received_back: 后来又得到{m}。
  paid: 付给售货员{t}。
  reduced: 现在降价{k}。
  holders: 一共有{k}。
  so_far: 现在已经有{k}。
  heavier: 后来重量增加了{k}。
  cut: 剪去了{k}。
  pieces: 把它平均分成{k}。
  wide: 它是长方形的，宽{k}。
  longer: 另一条比它长{k}。
  grew: 一年后长高了{k}。
  covered: 小华已经走了{k}。
  passed: 已经过去了{k}。
  remain: 现在还剩{k}。
  became: 现在一共有{k}。
  its_distance: 这段路的距离是{x}。
  made: 一共做了{x}。
  repeated: "{did}{x}。"
  did_save: 存了{x}。
  got_off: 有{x}下车。
  plucked: 后来摘下了{k}。
  each_seats: 每张可以坐{k}。
  journey: 路上要用{k}。
  lasts: 经过{k}结束。
  harvest: 今年收获了{x}。
  unloaded: 途中卸下了{k}。
  each_owns: 每人带了{p}。
  recess: "{k}后开始课间活动。"
  total_bought: 一共买了{x}。
  afternoon: 下午又{did}{k}。
  did_see: 看见树上有{x}。
  caught: 一共捕到{x}。
  made_more: 后来又做了{k}。
  sold_more: 后来又卖出了{k}。
  wished: 要买的东西价钱是{k}。
  buys_one: 小华买了一份，付给售货员{t}。
  both_have: 两人一共有{k}。
  both_did: 两人一共{deed}{k}。
  both_kinds: 两种合起来，总数是{k_n}。
  next_match: 下一场{did}{k}。
  milk: 产奶{x}。
  among: 平均分给{k_n}个小朋友。
  left?: 还剩{many}？
  good?: 没有坏的有{many}？
  now?: 现在一共有{many}？
  total?: 一共有{many}？
  within?: 照这样，{k}一共有{many}？
  sum?: 一共是{many}？
  did?: 一共{did}{many}？
  each?: 每人分到{many}？
  apiece?: 每份有{many}？
  over?: 尽量平均分完后，还剩{many}？
  become?: <可以分成/可以装/可以装/可以分给>{many}？
  cost?: 一共是多少元？
  such?: 买{k}要多少元？
  alike?: 买{k_n}件这样的商品要多少元？
  afford?: "{k}可以买{many}？"
  one?: 它们的单价是多少元？
  one_kilo?: 每千克多少元？
  price?: 现在的价钱是多少元？
  change?: 应找回多少元？
  if_bought?: 买完以后还剩多少元？
  short?: 还差{many}？
  space?: 还能再容纳{many}？
  row?: 每排有{many}？
  group?: 每组有多少人？
  unread?: 还有{many}没有读？
  days?: 多少天可以读完？
  taken?: 有人坐的有{many}？
  small?: 小的有{many}？
  unsown?: 种蔬菜的有{many}？
  boys?: 男生有多少人？
  men?: 男性有多少人？
  present?: 今天来了多少人？
  rest?: 其余的有{many}？
  far?: 照这样的速度，{k}能行{many}？
  rate?: 照这样计算，{k}一共是{many}？
  reach?: 照这样计算，{k}需要{many}？
  speed?: 平均每小时行多少千米？
  daily?: 平均每天{many}？
  how_long?: 一共需要{many}？
  weight?: 现在重{many}？
  height?: 现在高{many}？
  length?: 另一条的长度是{many}？
  piece?: 每段长{many}？
  perimeter?: 它的周长是{many}？
  area?: 它的面积是{many}？
  convert?: 也就是{many}？
  return?: 往返一次一共要行{many}？
  to_go?: 还要走{many}才能走完？
  later?: "{k}后是多少岁？"
  ago?: "{k}前是多少岁？"
  time?: 再过{k}是什么时间？
  between?: 一共经过了{many}？
  ends?: 结束时是什么时间？
  fewer?: 比原来少了{many}？
  extra?: 比原来多了{many}？
  outlay?: 一共花了多少元？
  seated?: 一共可以坐{many}？
  fares?: "{k}一共要付多少元？"
  needed?: 照这样计算，{k}需要{many}？
  weigh?: 这样的{k}一共有多重？
  arrive?: 到达时是几时？
  finish?: 结束时是什么时间？
  each_day?: 如果每天都用这么长时间，{k}一共是{many}？
  together?: 两者合起来一共是多少？
  differ?: 两者相差{many}？
  profit?: 赚了多少元？
  recess?: 课间活动几时开始？
  depart?: 它是什么时间出发的？
  at_first?: 原来有{many}？
  both_cost?: 两样各买一件，一共要多少元？
  vacant?: 还空着{many}？
  needed_alike?: 照这样计算，做{k_n}个需要{many}？
  sold?: 卖出了{many}？
  peer?: "{peer}{deed}{many}？"
  peer_did?: "{peer}{deed}{many}？"
  does?: 照这样计算，{k}一共{does}{many}？
  all_sold?: 一共卖出了{many}？
  alighted?: 下车的有多少人？
