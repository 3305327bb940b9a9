# Model-written, and not yet checked by a native speaker. The stories in Chinese. See docs/curriculum.md.
version: 1

grammar:
  space: ""
  let: 设{}
  remainder: "{} ÷ {} = {}……{}，所以是{}"
  genders: m f u  # u is a measure word, which takes no classifier
  counted: "#{c}{}"
  forms:
    c: 个/个/  # the classifier
    k: "#{c}/#{c}/#{0}"  # 12个
    answer: "{k}"
    q: 多少{c}{0}
    in: "{0}里"
    come: 来了
    go: 走了
    lined: 操场上站着  # in rows
    site: "{0}现场"  # where an event is held
    home: ""  # 家, for what a household buys and not a child
  expand:
    '一共': '[一共|一共|总共]'
    '原来有': '[原来有|原有]'
    '还剩(?=多少|\{)': '[还剩|还剩下]'
  mend:
    '; ': ；
    '(?<=[一-鿿]): ': ：
    ', (?=y)': ，
    # The part of the day, before a time at which something starts or ends
    '(?<![\d:])(?=(?:8|9|10|11)(?:时|:\d\d)(?:开始|结束))': 上午
    '(?<![\d:])(?=12(?:时|:\d\d)结束)': 中午
    '(?<![\d:])(?=[2-6](?:时|:\d\d)(?:开始|结束))': 下午
    '(?<![\d:])(?=7(?:时|:\d\d)结束)': 晚上

home:
  money: yuan
  rare_topics: cricket
  own_words: guava laddoo peda samosa roti diya rakhi sari kurta carrom_board sherbet feather auction
    garden_cleanup
  own_frames: pocket_money countdown notes practice recipe test_average

people:
  f: {Xiaohong: 小红, Xiaoli: 小丽, Xiaofang: 小芳, Lanlan: 兰兰, Xiaomei: 小美, Xiaoyu: 小雨, Lingling: 玲玲, Li Na: 李娜,
    Wang Fang: 王芳, Xiaomin: 小敏, Chen Lin: 陈琳, Dandan: 丹丹}
  m: {Xiaoming: 小明, Xiaogang: 小刚, Xiaojun: 小军, Xiaoliang: 小亮, Dongdong: 东东, Lele: 乐乐, Xiaohua: 小华, Li Ming: 李明,
    Wang Lei: 王磊, Zhang Wei: 张伟, Xiaojie: 小杰, Liu Yang: 刘洋}

# Prices in yuan.
values: {
  mango.price: 3..8, banana.price: 2..3, orange.price: 2..4, apple.price: 2..5, guava.price: 2..5, lemon.price: 2..4,
  coconut.price: 8..15, egg.price: 2..3, laddoo.price: 4..12, peda.price: 2..5, toffee.price: 2..3, samosa.price: 2..4,
  plate.price: 6..18, cup.price: 5..16, pencil.price: 2..4, pen.price: 5..18, notebook.price: 3..9, storybook.price: 9..28,
  marble.price: 2..3, toy_car.price: 9..35, spinning_top.price: 4..12, sticker.price: 2..3, balloon.price: 2..5,
  kite.price: 8..25, diya.price: 6..20, candle.price: 2..5, rakhi.price: 4..15, cricket_ball.price: 12..30,
  cricket_card.price: 2..5, cricket_cap.price: 12..30, postcard.price: 2..5, key_ring.price: 4..12, rose.price: 3..9,
  sapling.price: 6..20, flowerpot.price: 6..20, animal_mask.price: 4..12, toy_elephant.price: 12..36,
  bicycle.cost: 300..900 by 20, fan.cost: 120..360 by 10, sari.cost: 200..600 by 20, kurta.cost: 160..480 by 20,
  cricket_bat.cost: 120..400 by 20, helmet.cost: 100..300 by 10, suitcase.cost: 160..500 by 20, school_bag.cost: 60..200 by 10,
  dictionary.cost: 40..120 by 5, pressure_cooker.cost: 160..400 by 20, gas_stove.cost: 400..1200 by 50,
  water_pump.cost: 300..900 by 20, spade.cost: 30..60 by 5, carrom_board.cost: 40..160 by 10, football.cost: 60..180 by 10,
  fish_tank.cost: 120..480 by 20,
  rice.perkg: 5..9, wheat.perkg: 3..4, sugar.perkg: 8..14, flour.perkg: 4..8, jaggery.perkg: 12..18, compost.perkg: 2..5,
  birdseed.perkg: 8..16, clay.perkg: 6..14, milk.perlitre: 10..16 by 2, cooking_oil.perlitre: 12..24 by 2,
  juice.perlitre: 8..16 by 2, lemonade.perlitre: 4..10 by 2, sherbet.perlitre: 6..12 by 2,
  cricket_stadium.entry: 40..120 by 20, water_park.entry: 80..160 by 20, museum.entry: 20..60 by 10,
  costly.t: c+20..c+300 by 100, notes.u: 5, wages.p: 120..260 by 10, flooring.rate: 40..120 by 10, unknown_price.b: 3..9,
  interest.p: 3..6, taxi.b: 6..12, taxi.k: 2..3, part_money.a: 40..240 by 20}

# A noun has its classifier as `c`, unless that is 个. A container is a measure word, with its noun as `w`.
words:
  yuan: u, 元
  rupee: u, 卢比
  rs: u, 卢比
  lek: u, 列克
  paisa: u, 派沙
  kg: u, 千克
  gram: u, 克
  litre: u, 升
  ml: u, 毫升
  metre: u, 米
  cm: u, 厘米
  km: u, 千米
  square_metre: u, 平方米
  square_cm: u, 平方厘米
  kmph: u, 千米每小时
  percent: u, %
  second: u, 秒
  minute: u, 分钟
  hour: u, 小时
  day: u, 天
  week: u, 周
  month: u, 个月
  year: u, 岁  # an age; a span of years is written out in its line
  oclock: u, 时
  time: u, 倍
  dozen: u, 打
  mark: u, 分
  pick: 摘
  sell: 卖
  make: 做
  score: 得
  read: 读
  solve: 做
  light: 点
  plant: 栽
  collect: 收集
  photograph: 拍
  count: 看到
  wash: 洗
  win: 赢
  basket: u, 篮, w=篮子, in=篮子里
  box: u, 盒, w=盒子, in=盒子里
  packet: u, 包, w=包装袋
  bag: u, 袋, w=袋子
  tray: u, 盘, w=托盘
  bundle: u, 包, w=包装袋
  crate: u, 筐, w=筐
  carton: u, 箱, w=纸箱
  sack: u, 袋, w=麻袋
  glass: u, 杯, w=杯子
  bottle: u, 瓶, w=瓶子
  shop: 商店
  meadow: 草地, in=草地上
  shed: 棚子
  pond: 池塘
  forest: 树林
  courtyard: 院子
  classroom: 教室
  library: 图书馆
  cupboard: 柜子
  nursery: 苗圃
  waiting_room: 候车室
  market_place: 集市, in=集市上
  pavilion: 看台, in=看台上
  fruit: 水果
  sweet: 点心, c=块
  flower: 花, c=朵
  toy: 玩具
  animal: 动物, c=只
  bird: 鸟, c=只
  person: u, 人
  vehicle: 车, c=辆
  thing: "商品, c=件, answer=#"
  utensil: 餐具
  friend: 朋友
  row: u, 排
  team: u, 组
  coin: 硬币, c=枚
  note: 纸币, c=张
  leg: 腿, c=条
  wheel: 轮子
  piece: "u, 段, answer=#"
  round: u, 圈
  tile: 地砖, c=块
  seat: 座位
  adult: 成人, c=名
  man: 男士, c=名
  woman: 女士, c=名
  boy: 男生, c=名
  girl: 女生, c=名
  worker: 工人, c=名
  vote: u, 票
  tree: 树, c=棵
  match: 比赛, c=场
  over: u, 轮
  word: 字
  question: 题, c=道
  mango: 芒果
  banana: 香蕉
  orange: 橙子
  apple: 苹果
  guava: 桃子
  lemon: 柠檬
  coconut: 椰子
  tomato: 西红柿
  egg: 鸡蛋
  laddoo: 月饼, c=块
  peda: 绿豆糕, c=块
  toffee: 奶糖, c=颗
  samosa: 包子
  biscuit: 饼干, c=块
  roti: 馒头
  plate: 盘子
  cup: 茶杯
  pencil: 铅笔, c=支
  pen: 钢笔, c=支
  notebook: 笔记本, c=本
  storybook: 故事书, c=本
  page: 书, c=页
  sum: 口算题, c=道
  chair: 椅子, c=把, lined=礼堂里摆着
  marble: 玻璃球, c=颗
  toy_car: 玩具车, c=辆
  spinning_top: 陀螺
  sticker: 贴纸, c=张
  point: u, 分
  balloon: 气球
  kite: 风筝, c=只
  diya: 灯笼, c=盏, lined=广场上挂着
  candle: 蜡烛, c=支
  rakhi: 中国结
  run: u, 分
  cricket_ball: 板球
  cricket_card: 球星卡, c=张
  cricket_cap: 球帽, c=顶
  postcard: 明信片, c=张
  seashell: 贝壳
  holiday_photo: 照片, c=张
  bus_ticket: 车票, c=张
  key_ring: 钥匙扣
  rose: 玫瑰花, c=朵
  marigold: 菊花, c=朵
  sapling: 树苗, c=棵, lined=苗圃里栽着
  flowerpot: 花盆, lined=花园里摆着
  feather: 动物卡片, c=张
  animal_mask: 动物面具
  toy_elephant: 玩具象
  cow: 奶牛, c=头
  goat: 山羊, c=只
  hen: 母鸡, c=只, come=跑来了, go=跑走了
  duck: 鸭子, c=只, come=游来了, go=游走了
  swan: 天鹅, c=只, come=飞来了, go=飞走了
  parrot: 鹦鹉, c=只, come=飞来了, go=飞走了
  pigeon: 鸽子, c=只, come=飞来了, go=飞走了
  monkey: 猴子, c=只, come=跑来了, go=跑走了
  deer: 小鹿, c=只, come=跑来了, go=跑走了
  elephant: 大象, c=头
  butterfly: 蝴蝶, c=只, come=飞来了, go=飞走了
  student: 学生, c=名
  child: 小朋友, c=名
  player: 运动员, c=名
  spectator: 观众, c=名
  guest: 客人, c=位
  passenger: 乘客, c=名
  tourist: 游客, c=名
  customer: 顾客, c=位
  farmer: 农民, c=位
  bus: 大客车, c=辆
  van: 面包车, c=辆
  jeep: 吉普车, c=辆
  train: 火车, c=列
  truck: 货车, c=辆
  car: 小汽车, c=辆, come=开来了, go=开走了, lined=停车场里停着
  scooter: 摩托车, c=辆, come=开来了, go=开走了, lined=停车场里停着
  autorickshaw: 三轮车, c=辆, come=开来了, go=开走了
  bicycle: 自行车, c=辆
  fan: 电风扇, c=台, home=家
  sari: 旗袍, c=件
  kurta: 唐装, c=件
  cricket_bat: 板球拍, c=支
  helmet: 头盔
  suitcase: 行李箱, home=家
  school_bag: 书包
  dictionary: 词典, c=本
  pressure_cooker: 高压锅, home=家
  gas_stove: 燃气灶, c=台, home=家
  water_pump: 水泵, c=台, home=家
  spade: 铁锹, c=把, home=家
  carrom_board: 象棋, c=副
  football: 足球
  fish_tank: 鱼缸, home=家
  rice: 大米, crop=稻谷
  wheat: 小麦, crop=小麦
  sugar: 白糖
  flour: 面粉
  jaggery: 红糖
  compost: 有机肥
  birdseed: 鸟食
  clay: 陶泥
  milk: 牛奶
  cooking_oil: 食用油
  juice: 果汁
  lemonade: 柠檬水
  sherbet: 酸梅汤
  ribbon: 彩带, c=根
  rope: 绳子, c=根
  cloth: 布, c=块
  wire: 铁丝, c=根
  field: 菜地, c=块
  playground: 操场, in=操场上
  garden: 花园
  park: 公园
  enclosure: 围场
  car_park: 停车场
  hall: 礼堂
  storeroom: 储藏室, c=间
  greeting_card: 贺卡, c=张
  poster: 海报, c=张
  photo: 照片, c=张
  table_mat: 餐垫, c=块
  handkerchief: 手帕, c=块
  cricket_practice: 板球训练, c=次
  puppet_show: 木偶戏, c=场
  exam: 考试, c=场
  bus_journey: 乘车游览, c=次
  cooking_class: 烹饪课, c=次
  garden_cleanup: 植树活动, c=次
  jungle_safari: 野生动物园游览, c=次
  chess_contest: 棋类比赛, c=场
  farmers_meeting: 农民座谈会, c=场
  auction: 农产品义卖, c=场
  fair: 游园会
  zoo: 动物园, site=动物园
  cricket_stadium: 板球场, site=板球场
  museum: 博物馆, site=博物馆
  book_fair: 书展
  flower_show: 花展
  farm_fair: 农博会
  food_fair: 美食节
  water_park: 水上乐园, site=水上乐园
  craft_market: 手工艺品展销会

frames:
  gain: |
    a     {who}有{a}，
    some  {who}有一些{it}，
    b     {pal}又[送给|给了]{who:他/她}{b:k}。
    more  {pal}又送给{who:他/她}一些，
    c     现在{who}有{c}。
    a?    {who}原来有{it:q}？
    b?    {pal}送给{who}{it:q}？
    c?    {who}现在有{it:q}？
    a=    原来的{it}
    b=    {pal}送的{it}
    c=    现在的{it}
  loss: |
    a     {who}有{a}，
    some  {who}有一些{it}，
    b     送给{pal}{b:k}。
    gave  送给{pal}一些后，
    c     {who:他/她}还剩{c}。
    a?    {who}原来有{it:q}？
    b?    {who}送给{pal}{it:q}？
    c?    {who}还剩{it:q}？
    a=    原来的{it}
    b=    送给{pal}的{it}
    c=    剩下的{it}
  arrive: |
    a     {at:in}有{a}，
    some  {at:in}有一些{it}，
    b     [又|后来又]{it:come}{b:k}。
    more  又{it:come}一些，
    c     现在一共有{c}。
    a?    {at:in}原来有{it:q}？
    b?    又{it:come}{it:q}？
    c?    现在{at:in}有{it:q}？
    a=    原来的{it}
    b=    新来的{it}
    c=    现在的{it}
  leave: |
    a     {at:in}有{a}，
    some  {at:in}有一些{it}，
    b     [后来|过了一会儿]{it:go}{b:k}。
    went  {it:go}一些后，
    c     现在还剩{c}。
    a?    {at:in}原来有{it:q}？
    b?    {it:go}{it:q}？
    c?    {at:in}还剩{it:q}？
    a=    原来的{it}
    b=    离开的{it}
    c=    剩下的{it}
  spoiled: |
    a      {who}有{a}，
    b      其中{b:k}坏了。
    sorted {who}挑拣一批{it}，好的有{c:k}，坏的有{b:k}。
    a?     这批{it}一共有多少{it:c}？
    c?     好的{it}有多少{it:c}？
    a=     {it}的总数
    c=     好的{it}
  target: |
    c     {who}计划{do}{c}，
    so_far 已经{do}了{a:k}。
    a     {who}已经{do}了{a}，
    b     再{do}{b:k}就能达到目标。
    b?    {who:他/她}还要{do}{it:q}？
    c?    {who:他/她}的目标是{do}{it:q}？
    b=    还差的数量
    c=    目标
  two_people: |
    a      {who}{do}了{a}。
    b      {pal}{do}了{b}。
    c      {who}和{pal}一共{do}了{c}，其中
    b?     {pal}{do}了{it:q}？
    c?     两人一共{do}了{it:q}？
    more?  {who}比{pal}多{do}了{it:q}？
    fewer? {pal}比{who}少{do}了{it:q}？
    b=     {pal}{do}的数量
    c=     总数
    d=     相差的数量
  three_days: |
    all    从星期一到星期三，{who}一共{do}了{all}。
    a      {who}星期一{do}了{a}，
    b      星期二{do}了{b:k}，
    c      星期三{do}了{c:k}。
    ab     其中星期一{do}了{a:k}，星期二{do}了{b:k}。
    all?   这三天一共{do}了{it:q}？
    two?   星期一和星期二一共{do}了{it:q}？
    late?  星期二和星期三一共{do}了{it:q}？
    more?  星期一比星期二多{do}了{it:q}？
    fewer? 星期二比星期一少{do}了{it:q}？
    c?     星期三{do}了{it:q}？
    all=   三天的总数
    two=   星期一和星期二
    late=  星期二和星期三
    c=     星期三
    d=     相差的数量
  colours: |
    both   {at:in}有[{a:k}红色的{it}和{b:k}白色的{it}|{b:k}白色的{it}和{a:k}红色的{it}]。
    c      {at:in}有{c}，
    a      其中{a:k}是红色的，其余是白色的。
    b?     白色的{it}有多少{it:c}？
    c?     一共有{it:q}？
    more?  红色的比白色的多多少{it:c}？
    fewer? 白色的比红色的少多少{it:c}？
    b=     白色的{it}
    c=     {it}的总数
    d=     相差的数量
  two_kinds: |
    both   {at:in}有[{a}和{b}|{b}和{a}]。
    c?     {it}和{other}一共有多少{all:c}？
    more?  {it}比{other}多多少{it:c}？
    fewer? {other}比{it}少多少{other:c}？
    c=     总数
    d=     相差的数量
    e=     相差的数量
  more_than: |
    a      {who}有{a}，
    b      {pal}有{b}。
    d      {pal}比{who}多{d:k}。
    which  {pal:他/她}比{who}多{d:k}。
    a?     {who}有{it:q}？
    b?     {pal}有{it:q}？
    c?     两人一共有{it:q}？
    d?     {pal}比{who}多多少{it:c}？
    level? {who}再添{it:q}就和{pal}同样多？
    a=     {who}的{it}
    b=     {pal}的{it}
    c=     {it}的总数
    d=     相差的数量
  fewer_than: |
    a      {who}有{a}，
    b      {pal}有{b}。
    d      {pal}比{who}少{d:k}。
    which  {pal:他/她}比{who}少{d:k}。
    a?     {who}有{it:q}？
    b?     {pal}有{it:q}？
    c?     两人一共有{it:q}？
    d?     {pal}比{who}少多少{it:c}？
    a=     {who}的{it}
    b=     {pal}的{it}
    c=     {it}的总数
    d=     相差的数量
  two_things: |
    both  {who}有[{a}和{e}|{e}和{a}]。
    b     {who:他/她}送给{pal}{b}。
    f     {pal}给了{who:他/她}{f}。
    c?    {who}还剩{it:q}？
    g?    {who}现在有{other:q}？
    c=    剩下的{it}
    g=    现在的{other}
  on_and_off: |
    a     {at:in}有{a}，
    some  {at:in}有一些{it}，
    b     {it:go}{b:k}，
    c     又{it:come}{c:k}。
    e     现在有{e}。
    a?    {at:in}原来有{it:q}？
    e?    现在{at:in}有{it:q}？
    m=    {it:go}{b:k}后
    e=    {it:come}{c:k}后
    back= 新来{c:k}之前
    a=    原来的{it}
  give_twice: |
    a     {who}有{a}，
    some  {who}有一些{it}，
    gave  送给{pal}{b:k}，又送给{third}{c:k}。
    e     现在{who}还剩{e:k}。
    a?    {who:他/她}原来有{it:q}？
    g?    {who}一共送出了{it:q}？
    e?    {who}还剩{it:q}？
    a=    原来的{it}
    g=    送出的{it}
    e=    剩下的{it}
  bus_stop: |
    a     一辆公交车上有{a}，
    b     到站后有{b:n}人下车。
    c     接着又有{c:n}人上车。
    m?    车上还有多少名乘客？
    e?    现在车上有多少名乘客？
    m=    {b:n}人下车后
    e=    {c:n}人上车后
  class_roll: |
    both  一个班有[{g}和{b}|{b}和{g}]。
    c     一个班有{c:n}名学生，
    g     其中女生有{g:n}名。
    away  今天有{away:n}人请假。
    b?    男生有多少名？
    c?    这个班一共有多少名学生？
    d?    女生比男生多多少名？
    here? 今天有多少名学生来上学？
    b=    男生人数
    c=    全班人数
    d=    相差的人数
    here= 来上学的人数
  run_chase: |
    t     一支板球队的目标是得{t}，
    a     目前已经得了{a}。
    chasing 一支板球队已经得了{a}，
    b     再得{b}就能获胜。
    b?    还要得多少分才能达到目标？
    t?    这支球队要获胜，一共需要得多少分？
    b=    还差的分数
    t=    目标分数
  boundaries: |
    hits   在一场板球比赛中，{who}打出了{f}个四分球和{s}个六分球。
    o      {who:他/她}还靠跑动得了{o}。
    all    {who}在一场板球比赛中得了{all}，
    among  其中有{f}个四分球和{s}个六分球，其余是靠跑动得的分。
    fours? {who:他/她}靠四分球得了多少分？
    hit?   {who:他/她}靠四分球和六分球一共得了多少分？
    all?   {who:他/她}一共得了多少分？
    o?     {who:他/她}靠跑动得了多少分？
    fours= 四分球的得分
    sixes= 六分球的得分
    hit=   四分球和六分球的得分
    all=   总分
    o=     跑动的得分
  visitors: |
    a      {at}星期日接待了{a}，
    b      {at}星期六接待了{b}，
    c      {at}星期六和星期日一共接待了{c}，
    both   {at}星期六接待了{b}，星期日接待了{a}。
    sunday 其中星期日接待了{a}。
    d      星期日比星期六多接待{d}。
    less   星期六比星期日少接待{d}。
    a?     星期日接待了多少人？
    b?     星期六接待了多少人？
    c?     这两天一共接待了多少人？
    more?  星期日比星期六多接待多少人？
    fewer? 星期六比星期日少接待多少人？
    a=     星期日的人数
    b=     星期六的人数
    c=     两天的总人数
    d=     相差的人数
  crowd: |
    three  上周，{at}接待了{m}、{w}和{k:n}名儿童。
    all    上周，{at}一共接待了{all}，
    two    其中有{m}、{w}，其余是儿童。
    all?   一共接待了多少人？
    grown? 其中成人有多少名？
    k?     儿童有多少名？
    all=   总人数
    grown= 成人的人数
    k=     儿童的人数
  stock: |
    a     一家批发店有{a}，
    some  一家批发店有一批{it}，
    b     卖出了{b:k}。
    sold  卖出了一部分。
    left  现在还剩{left:k}。
    c     后来又运来{c:k}。
    a?    这家店原来有{it:q}？
    b?    这家店卖出了{it:q}？
    left? 还剩{it:q}？
    more? 现在有{it:q}？
    e?    现在有{it:q}？
    a=    原来的{it}
    b=    卖出的{it}
    left= 卖出后剩下的
    more= 进货后的总数
    e=    进货后的总数
  harvest: |
    a     {who}家今年收了{a}{it:crop}，
    b     {who}家去年收了{b}{it:crop}，
    last  去年收了{b}。
    d     今年比去年多收了{d}。
    a?    今年收了多少千克{it:crop}？
    c?    两年一共收了多少千克{it:crop}？
    d?    今年比去年多收了多少千克？
    a=    今年的产量
    c=    两年的总产量
    d=    相差的产量
  election: |
    both  学校竞选学生代表，{who}得了{a}，{pal}得了{b}。
    c?    两人一共得了多少票？
    d?    {who}比{pal}多得了多少票？
    c=    总票数
    d=    相差的票数
  journey: |
    both  {who}去旅行，先坐火车行了{a}，又坐汽车行了{b}。
    c     {who}去旅行，全程{c}，
    a     其中坐火车行了{a}，其余的路程坐汽车。
    b?    {who:他/她}坐汽车行了多少千米？
    c?    {who:他/她}一共行了多少千米？
    d?    坐火车比坐汽车多行了多少千米？
    b=    坐汽车的路程
    c=    总路程
    d=    相差的路程
  pocket_money: |
    a     {who}有{a}。
    b     过节时，奶奶给了{who:他/她}{b}零花钱。
    some  过节时，奶奶给了{who:他/她}一些零花钱，
    c     现在{who:他/她}有{c}。
    b?    奶奶给了{who}多少零花钱？
    c?    {who}现在有多少钱？
    b=    奶奶给的钱
    c=    现在的钱
  spend: |
    a      {who}有{a}，
    p      买一{it:c}{it}[用去|花了]{p}。
    bought 买了一{it:c}{it}。
    paid   {who}买一{it:c}{it}花了{p}。
    c      现在{who:他/她}还剩{c}。
    a?     {who:他/她}原来有多少钱？
    p?     这{it:c}{it}多少钱？
    c?     {who:他/她}还剩多少钱？
    a=     原来的钱
    p=     {it}的价钱
    c=     剩下的钱
  short_of: |
    p     一{it:c}{it}{p}。
    a     {who}只有{a}，
    d     要买一{it:c}{it}还差{d}。
    d?    要买这{it:c}{it}还差多少钱？
    p?    一{it:c}{it}多少钱？
    d=    还差的钱
    p=    {it}的价钱
  two_purses: |
    both  {who}和{pal}去逛市场，{who}带了{a}，{pal}带了{b}。
    c?    两人一共带了多少钱？
    more? {who}比{pal}多带了多少钱？
    less? {pal}比{who}少带了多少钱？
    c=    总钱数
    d=    相差的钱数
  two_prices: |
    both   一{it:c}{it}{p}，一{other:c}{other}{q}。
    bought {who}买了一{it:c}{p}的{it}和一{other:c}{q}的{other}，
    t      付给售货员{t}。
    c?     买一{it:c}{it}和一{other:c}{other}，一共要多少钱？
    d?     一{it:c}{it}比一{other:c}{other}贵多少钱？
    back?  应找回多少钱？
    c=     总价
    d=     相差的钱数
    back=  找回的钱
  costly: |
    both     一{it:c}{it}{p}，一{other:c}{other}{q}。
    t        {who}的妈妈带了{t}，
    bought   买一{it:c}{it}花了{p}，买一{other:c}{other}花了{q}。
    c?       买这两件商品一共要多少钱？
    dearer?  {it}比{other}贵多少钱？
    cheaper? {other}比{it}便宜多少钱？
    back?    她还剩多少钱？
    c=       总价
    d=       相差的钱数
    back=    剩下的钱
  saving_up: |
    p     {who}{it:home}想买一{it:c}{p}的{it}，
    a     已经攒了{a}。
    w     如果以后每周攒{w}，
    rest? 还差多少钱？
    n?    再过多少周就能攒够？
    w?    要在{n}内攒够，平均每周要攒多少钱？
    rest= 还差的钱
    n=    需要的周数
    w=    每周要攒的钱
  notes: |
    m     {who}有{m:n}张{u}的纸币。
    a     {who}有{a}，全是{v}一张的纸币。
    both  {who}有{n:n}张{v}的纸币和{m:n}张{u}的纸币。
    b?    {who:他/她}一共有多少钱？
    n?    {who:他/她}有多少张纸币？
    c?    {who:他/她}一共有多少钱？
    a=    {v}纸币的总钱数
    b=    {u}纸币的总钱数
    c=    总钱数
    n=    纸币的张数
  unit_price: |
    p     [一|每]{it:c}{it}{p}。
    c     {who}买{n}花了{c}。
    spent {who}买{it}一共花了{c}。
    c?    买{n}要多少钱？
    p?    每{it:c}{it}多少钱？
    n?    {who:他/她}买了{it:q}？
    e?    照这样计算，买{m}要多少钱？
    m?    照这样计算，{e}可以买{it:q}？
    c=    {n}的总价
    p=    {it}的单价
    n=    买的数量
    e=    {m}的总价
    m=    {e}可以买的数量
  bill: |
    both  {who}买了{n}和{m}，{it}每{it:c}{p}，{other}每{other:c}{q}。
    t     {who:他/她}付给售货员{t}。
    a?    {who:他/她}买{it}花了多少钱？
    c?    {who:他/她}一共花了多少钱？
    d?    买{it}比买{other}多花了多少钱？
    back? 应找回多少钱？
    a=    买{it}的钱
    b=    买{other}的钱
    c=    总价
    d=    相差的钱数
    back= 找回的钱
  entry_tickets: |
    prices {at}的成人票每张{p}，儿童票每张{q}。
    c      {n}带着一些儿童去，买票一共花了{c}。
    b?     {m:n}名儿童买票要多少钱？
    c?     {n}和{m:n}名儿童买票一共要多少钱？
    m?     去了多少名儿童？
    a=     成人票的钱
    b=     儿童票的钱
    c=     总价
    m=     儿童的人数
  by_weight: |
    p     每千克{it}{p}。
    c     {who}买{n}{it}花了{c}。
    c?    买{n}{it}要多少钱？
    p?    每千克{it}多少钱？
    e?    照这样计算，买{m}{it}要多少钱？
    c=    {n}的总价
    p=    每千克的价钱
    e=    {m}的总价
  instalments: |
    p      {who}家买了一{it:c}{p}的{it}，
    bought {who}家买了一{it:c}{it}，
    a      先付了{a}，
    n      余下的钱平均分{n}期付清。
    w      余下的钱分{n}期付清，每期付{w}。
    w?     每期要付多少钱？
    p?     这{it:c}{it}一共多少钱？
    rest=  分期付的钱
    w=     每期付的钱
    p=     总价
  boxes: |
    n      {who}有{n}{it}，
    k      每{box}有{k:k}。
    packed {who}把{c}平均装成{n}。
    c      {who}有{c}，
    puts   每{k:k}装一{box}。
    loose  另外还有{loose:k}散放的{it}。
    gone   {who:他/她}送出了{gone:k}。
    c?     {who:他/她}一共有{it:q}？
    k?     每{box}有{it:q}？
    n?     可以装多少{box}？
    left?  还剩{it:q}？
    c=     装好的{it}
    k=     每{box}的数量
    n=     装的{box}数
    all=   {it}的总数
    left=  剩下的{it}
  share: |
    c     {who}把{c}平均分给{n}。
    k     {who}把一些{it}分给{n}，每人分到{k:k}，正好分完。
    among {who}把{c}平均分给朋友们，每人分到{k:k}。
    all   {who}有{all}，
    kept  自己留下{kept:k}，其余的平均分给{n}。
    k?    每个朋友分到{it:q}？
    c?    {who:他/她}一共分了{it:q}？
    n?    分给了多少个朋友？
    k=    每人分到的{it}
    c=    分出去的{it}
    n=    朋友的人数
  rows: |
    n     {it:lined}{n}{it}，
    k     每排有{k:k}。
    equal {it:lined}{c}，一共{n}，每排同样多。
    c     {it:lined}{c}，
    c?    一共有{it:q}？
    k?    每排有{it:q}？
    n?    一共有多少排？
    c=    {it}的总数
    k=    每排的数量
    n=    排数
  daily: |
    k     {who}每天{do}{k}。
    c     {who}{n}{do}了{c}，每天{do}的同样多。
    c?    {who:他/她}{n}一共{do}{it:q}？
    k?    {who:他/她}每天{do}{it:q}？
    n?    {who:他/她}{do}{c}需要多少天？
    week? {who:他/她}一个星期一共{do}{it:q}？
    e?    照这样计算，{m}能{do}{it:q}？
    c=    {n}的总数
    k=    每天的数量
    n=    需要的天数
    week= 一个星期有7天
    e=    {m}的总数
  times_as_many: |
    a     {who}有{a}，
    b     {pal}有{b}。
    k     {pal}的{it}数量是{who}的{k}。
    which {pal:他/她}的{it}数量是{who}的{k}。
    a?    {who}有{it:q}？
    b?    {pal}有{it:q}？
    k?    {pal}的{it}数量是{who}的多少倍？
    c?    两人一共有{it:q}？
    d?    {pal}比{who}多多少{it:c}？
    a=    {who}的{it}
    b=    {pal}的{it}
    k=    倍数
    c=    {it}的总数
    d=    相差的数量
  twice: |
    a      {who}有{a}，
    b      {pal}有{b}，
    twice! {pal}的{it}数量是{who}的两倍。
    half!  {who}的{it}数量是{pal}的一半。
    a?     {who}有{it:q}？
    b?     {pal}有{it:q}？
    c?     两人一共有{it:q}？
    a=     {who}的{it}
    b=     {pal}的{it}
    c=     {it}的总数
  shopping: |
    both  {who}买了[{a}和{b}|{b}和{a}]。
    e     第二天，{who:他/她}又买了{e}。
    c?    {who:他/她}买的{it}和{other}的总数是多少？
    d?    {it}的数量比{other}多多少？
    f?    {who:他/她}一共买了{it:q}？
    c=    商品的总数
    d=    相差的数量
    f=    买的{it}
  three_friends: |
    all    {who}、{pal}和{third}一共有{all}，其中
    a      {who}有{a}，
    b      {pal}有{b:k}，
    c      {third}有{c:k}。
    all?   三人一共有{it:q}？
    two?   {who}和{pal}一共有{it:q}？
    more?  {who}比{third}多多少{it:c}？
    fewer? {third}比{who}少多少{it:c}？
    c?     {third}有{it:q}？
    all=   {it}的总数
    two=   {who}和{pal}的{it}
    c=     {third}的{it}
    d=     相差的数量
  legs: |
    n     {at:in}有{n}，
    k     每{it:c}{it}有{k}。
    c     {at:in}的{it}一共有{c}，
    c?    这些{it}一共有多少条腿？
    n?    {at:in}有{it:q}？
    c=    腿的总数
    n=    {it}的数量
  wheels: |
    n     车站外停着{n}，
    k     每辆有{k}。
    c     车站外停着的{it}一共有{c}，
    c?    这些{it}一共有多少个轮子？
    n?    车站外停着{it:q}？
    c=    轮子的总数
    n=    {it}的数量
  teams: |
    both  一些{it}分成{n}，每组有{k:n}人。
    c     把{c}分成人数相等的小组。
    c?    一共有{it:q}？
    k?    如果分成{n}，每组有{it:q}？
    n?    如果每组{k:n}人，可以分成多少组？
    c=    总人数
    k=    每组的人数
    n=    组数
  cartons: |
    n      一辆货车运来{n}{it}，
    k      每箱装{k:k}。
    packed 把{c}平均装成{n}。
    c      一家批发店要把{c}装箱，
    c?     这辆货车一共运来{it:q}？
    k?     每箱装{it:q}？
    n?     可以装多少箱？
    c=     {it}的总数
    k=     每箱的数量
    n=     箱数
  bulk_order: |
    p     每{it:c}{it}{p}。
    c     商店购进{n:k}同样的{it}，一共花了{c}。
    spent 商店购进这种{it}一共花了{c}。
    c?    买{n:k}这样的{it}要多少钱？
    p?    每{it:c}{it}多少钱？
    n?    商店购进了{it:q}？
    c=    {n}的总价
    p=    {it}的单价
    n=    购进的数量
  wages: |
    p      {who}的叔叔在果园干活，每天的工钱是{p}。
    c      {who}的叔叔在果园干了{n}活，一共挣了{c}。
    out    他干了{n}，从工钱中花掉了{out}。
    c?     他{n}能挣多少钱？
    p?     他平均每天挣多少钱？
    saved? 他还剩多少钱？
    c=     {n}的工钱
    p=     每天的工钱
    saved= 剩下的钱
  pack_up: |
    c     {who}有{c}，
    k     每{k:k}装一{box}。
    n?    最多可以装满多少{box}？
    r?    装到不够一{box}为止，还剩{it:q}？
    all?  要把这些{it}全部装完，至少要装多少{box}？
    fill? 一{box}一{box}地装，最后一{box}还差多少{it:c}才能装满？
    n=    装满的{box}数
    r=    剩下的{it}
    all=  剩下的还要装一{box}
    fill= 最后一{box}还差的数量
  share_out: |
    c     {who}把{c}平均分给{n}。
    k     {who}把一些{it}分给{n}，每人分到{k:k}，
    r     还剩{r:k}。
    k?    每人最多能分到{it:q}？
    r?    分到不够再分为止，还剩{it:q}？
    c?    {who:他/她}原来有{it:q}？
    k=    每人分到的{it}
    r=    剩下的{it}
    out=  分出去的{it}
    c=    原来的{it}
  seats: |
    c     {c}乘车出游，
    k     每辆{by}限乘{k:n}人。
    all?  至少需要{by:q}？
    r?    如果坐满一辆再坐下一辆，最后一辆车上坐{it:q}？
    n=    坐满的车
    all=  剩下的人还要一辆车
    r=    最后一辆车上的人数
  most_bought: |
    c     {who}有{c}，
    p     每{it:c}{it}{p}。
    n?    {who:他/她}最多可以买{it:q}？
    r?    {who:他/她}用这些钱尽量多买，最后还剩多少钱？
    n=    最多可以买的数量
    r=    剩下的钱
  cut_up: |
    c     {who}有一{it:c}{c}长的{it}，
    k     每{k}剪成一段。
    n?    最多可以剪出这样的几段？
    r?    剪到不够一段为止，还剩多少米？
    n=    剪出的段数
    r=    剩下的长度
  countdown: |
    c     离春节还有{c}。
    n?    这段时间里有多少个整周？
    r?    除去整周，还剩多少天？
    n=    一周有7天
    r=    一周有7天
  headcount: |
    a          {at}上个月接待了{a}。
    tens?      把这个数四舍五入到十位，约是多少？
    hundreds?  把这个数四舍五入到百位，约是多少？
    thousands? 把这个数四舍五入到千位，约是多少？
    tens=      四舍五入到十位
    hundreds=  四舍五入到百位
    thousands= 四舍五入到千位
  estimate: |
    both  一家批发店三月份卖出{a}，四月份卖出{b:k}。
    c?    先把每个数四舍五入到百位，再估算这两个月大约一共卖出{it:q}。
    d?    先把每个数四舍五入到百位，再估算三月份比四月份大约多卖出{it:q}。
    ra=   三月份的近似数
    rb=   四月份的近似数
    c=    估算的总数
    d=    估算的差
  rough_product: |
    both  {it:lined}{n}{it}，每排{k:k}。
    c?    先把每个数四舍五入到十位，再估算大约一共有{it:q}。
    rn=   排数的近似数
    rk=   每排数量的近似数
    c=    估算的总数
  rough_bill: |
    both  {who}买了{n}{it}，每千克{p}。
    tens? 把总价四舍五入到十位，约是多少钱？
    c=    准确的总价
    tens= 四舍五入到十位
  rough_distance: |
    a         两座城市相距{a}。
    tens?     把这个距离四舍五入到十位，约是多少千米？
    hundreds? 把这个距离四舍五入到百位，约是多少千米？
    tens=     四舍五入到十位
    hundreds= 四舍五入到百位
  rough_weight: |
    a     一袋{it}重{a}。
    near? 用四舍五入法保留整数，约是多少千克？
    near= 保留整数
  bells: |
    pair   一个铃每{a}响一次，另一个铃每{b}响一次。它们刚刚同时响过。
    three  三个铃分别每{a}、{b}和{c}响一次。它们刚刚同时响过。
    two?   至少再过多少分钟，两个铃又会同时响？
    all?   至少再过多少分钟，三个铃又会同时响？
    two=   两个铃 :: {a:n}和{b:n}的最小公倍数是{two:n}，所以是{two}
    all=   三个铃 :: {two:n}和{c:n}的最小公倍数是{all:n}，所以是{all}
  laps: |
    both   沿环形跑道跑一圈，{who}要用{a}，{pal}要用{b}。两人同时从起点出发，同向而行。
    meet?  至少多少分钟后，两人在起点再次相遇？
    n?     两人第一次同时回到起点时，{who}跑了多少圈？
    meet=  相遇所需的时间 :: {a:n}和{b:n}的最小公倍数是{meet:n}，所以是{meet}
    n=     {who}跑的圈数
  regulars: |
    both   {who}每{a}去一次市场，{pal}每{b}去一次。今天两人都去了。
    meet?  至少再过多少天，两人又在同一天去市场？
    meet=  再过的天数 :: {a:n}和{b:n}的最小公倍数是{meet:n}，所以是{meet}
  even_packs: |
    exact  {who}有一些{it}，每{box}装{a:k}或每{box}装{b:k}，都正好装完。
    over   {who}有一些{it}，够装好几{box}。每{box}装{a:k}或每{box}装{b:k}，都剩下{r:k}。
    least? 这些{it}至少有多少{it:c}？
    all?   这些{it}至少有多少{it:c}？
    least= 装好的{it} :: {a:n}和{b:n}的最小公倍数是{least:n}，所以是{least}
    all=   加上剩下的
  equal_lengths: |
    both   {who}有两{it:c}{it}，分别长{a}和{b}。{who:他/她}要把它们剪成同样长的小段，且没有剩余。
    h?     每段最长是多少米？
    n?     要使每段最长，一共可以剪成多少段？
    h=     每段最长的长度 :: {a:n}和{b:n}的最大公因数是{h:n}，所以是{h}
    n=     段数
  gift_bags: |
    both   {who}要把{a}和{b}全部装进礼品袋，每袋的{it}同样多，每袋的{other}也同样多。
    h?     最多可以装多少袋？
    each?  装的袋数最多时，每袋有{it:q}？
    h=     袋数 :: {a:n}和{b:n}的最大公因数是{h:n}，所以是{h}
    each=  每袋里的{it}
  measuring_can: |
    both   一个桶里有{a}{it}，另一个桶里有{b}。
    h?     用同一个量桶分别去量，都正好量完。这个量桶的容积最大是多少升？
    h=     量桶的最大容积 :: {a:n}和{b:n}的最大公因数是{h:n}，所以是{h}
  equal_teams: |
    both   把{a}和{b}按男女分别分组，每组人数相同，且没有剩余。
    h?     每组最多有多少名学生？
    h=     每组的人数 :: {a:n}和{b:n}的最大公因数是{h:n}，所以是{h}
  whole_hours: |
    s      {it}{s}开始，
    h      进行了{h}。
    lasted {it}进行了{h}，
    e      {e}结束。
    s?     是几时开始的？
    h?     一共进行了几小时？
    e?     是几时结束的？
    s=     开始时间
    h=     经过的时间
    e=     结束时间
  clock: |
    s      {it}{s}开始，
    m      进行了{m}。
    lasted {it}进行了{m}，
    e      {e}结束。
    s?     是什么时间开始的？
    m?     一共进行了多少分钟？
    e?     是什么时间结束的？
    s=     开始时间
    m=     经过的时间
    e=     结束时间
  practice: |
    both  {who}上午练了{a}乒乓球，下午练了{b}。
    c?    {who:他/她}一共练了多少分钟？
    d?    上午比下午多练了多少分钟？
    c=    总时间
    d=    相差的时间
  holiday: |
    c     {who}要在乡下的爷爷家住{c}，
    spent 已经住了{a}。
    a     {who}在乡下的爷爷家已经住了{a}，
    b     还要再住{b}。
    b?    {who:他/她}还要住多少天？
    c?    {who:他/她}一共要住多少天？
    b=    还要住的天数
    c=    总天数
  ages: |
    a       今天是{who}的{a:n}岁生日。
    gap     妈妈比{who:他/她}大{gap:n}岁。
    mother  妈妈今年{mother:n}岁。
    later?  {n:n}年后{who:他/她}多少岁？
    before? {n:n}年前{who:他/她}多少岁？
    mother? 妈妈今年多少岁？
    gap?    妈妈比{who}大多少岁？
    later=  {n:n}年后的年龄
    before= {n:n}年前的年龄
    mother= 妈妈的年龄
    gap=    相差的岁数
  hours_minutes: |
    h     一{it:c}{it}进行了{h}，
    a     一{it:c}{it}进行了{a}，
    both  一{it:c}{it}进行了{h}{m}，
    a?    合多少分钟？
    h?    合多少小时？
    c?    一共是多少分钟？
    a=    1小时是60分钟
    h=    1小时是60分钟
    c=    总分钟数
  reading_time: |
    m     {who}每天阅读{m}。
    c     {who}{n}一共阅读了{c}，每天阅读的时间相同。
    c?    {who:他/她}{n}一共阅读多少分钟？
    h?    {who:他/她}{n}一共阅读多少小时？
    m?    {who:他/她}每天阅读多少分钟？
    c=    {n}阅读的分钟数
    h=    1小时是60分钟
    m=    每天阅读的时间
  growing: |
    w     一株植物从种下到开花用了{w}，
    a     一株植物从种下到开花用了{a}，
    both  一株植物从种下到开花用了{w}零{d}，
    a?    合多少天？
    w?    合多少周？
    c?    一共是多少天？
    a=    一周有7天
    w=    一周有7天
    c=    总天数
  animal_age: |
    n     动物园里的一{it:c}{it}正好{n:n}岁。
    both  动物园里的一{it:c}{it}已经{n:n}岁零{m}了。
    a?    它出生多少个月了？
    c?    它出生多少个月了？
    a=    一年有12个月
    c=    总月数
  race_time: |
    both  {who}跑完一场比赛用了{m:n}分{s}。
    c?    {who:他/她}一共用了多少秒？
    a=    1分钟是60秒
    c=    总秒数
  weights: |
    both  商店里有{a}{it}和{b}{other}。
    c?    {it}和{other}一共有多少千克？
    d?    {it}比{other}多多少千克？
    c=    总质量
    d=    相差的质量
  tank: |
    c     一个水箱能装{c}水，
    a     现在里面有{a}。
    full  水箱里原来有{c}水，
    has   水箱里有{a}水，再加{b}就满了。
    b?    还要加多少升水才能装满？
    used? 用去{a}后，还剩多少升？
    c?    这个水箱能装多少升水？
    b=    相差的水量
    c=    水箱的容积
  lengths: |
    a     {who}有一{it:c}{a}长的{it}，
    b     [剪去|用去]了{b}。
    cut   {who}从一{it:c}{it}上剪下{b}，
    c     还剩{c}。
    a?    这{it:c}{it}原来长多少米？
    c?    还剩多少米？
    a=    原来的长度
    c=    剩下的长度
  plant_height: |
    a     一株植物上个月高{a}，
    b     到现在又长高了{b}。
    c     现在高{c}。
    b?    它长高了多少厘米？
    c?    它现在高多少厘米？
    b=    长高的高度
    c=    现在的高度
  sacks: |
    both  仓库里有{n}{it}，每袋重{k}。
    equal 把{c}{it}平均装成{n}。
    c     仓库里有{c}{it}，每{k}装一袋。
    c?    这些{it}一共重多少千克？
    k?    每袋装多少千克？
    n?    可以装多少袋？
    c=    总质量
    k=    每袋的质量
    n=    袋数
  milking: |
    k     一头奶牛每天产奶{k}。
    c     一头奶牛{n}一共产奶{c}，每天的产奶量相同。
    c?    它{n}一共产奶多少升？
    k?    它每天产奶多少升？
    c=    {n}的产奶量
    k=    每天的产奶量
  grams: |
    k     {who}买了{k}{it}，
    a     {who}买了{a}{it}，
    both  {who}买了{k}{g}{it}，
    g     用去了{g}。
    size  每{size}装一包。
    a?    合多少克？
    k?    合多少千克？
    c?    一共是多少克？
    left? 还剩多少克？
    n?    可以装多少包？
    a=    1千克是1000克
    k=    1千克是1000克
    c=    总克数
    left= 剩下的{it}
    n=    包数
  millilitres: |
    k     {who}有{k}{it}，
    size  每个杯子能装{size}。
    m     倒了{m}，每杯{size}。
    n     {who}倒了{n}{it}，每杯{size}。
    a?    合多少毫升？
    n?    这些{it}可以倒满多少杯？
    left? 还剩多少毫升{it}？
    k?    {who:他/她}一共倒了多少升{it}？
    a=    {it}的总毫升数
    n=    杯数
    out=  倒出的{it}
    left= 剩下的{it}
    k=    1升是1000毫升
  centimetres: |
    k     {who}有一{it:c}{k}长的{it}，
    a     {who}有一{it:c}{a}长的{it}，
    both  {who}有一{it:c}{it}，长{k}{g}。
    g     剪去了{g}。
    size  每{size}剪成一段。
    a?    它的长度合多少厘米？
    k?    它的长度合多少米？
    c?    这{it:c}{it}长多少厘米？
    left? 还剩多少厘米？
    n?    可以剪成多少段？
    a=    1米是100厘米
    k=    1米是100厘米
    c=    总长度
    left= 剩下的长度
    n=    段数
  way_to: |
    k     从{who}家到{at:site}有{k}。
    g     {who:他/她}先步行了{g}，剩下的路乘公交车。
    a?    这段路程合多少米？
    left? {who:他/她}乘公交车行了多少米？
    a=    1千米是1000米
    left= 乘车的路程
  dozens: |
    k     {who}买了{k}{it}（一打是十二{it:c}）。
    a     {who}买了{a}，每十二{it:c}是一打。
    b     其中{b:k}坏了。
    p     每{it:c}{it}{p}。
    a?    {who:他/她}一共买了{it:q}？
    k?    这些{it}合多少打？
    left? 好的{it}有多少{it:c}？
    c?    {who:他/她}一共花了多少钱？
    a=    一打是12{it:c}
    k=    一打是12{it:c}
    left= 好的{it}
    c=    总价
  part_of_set: |
    a     {who}有{a}，
    f     把其中的{f}送给了{pal}。
    b     送给{pal}{b:k}。
    gave  {who}把自己的{it}的{f}送给了{pal}，{pal}得到了{b:k}。
    a?    {who}原来有{it:q}？
    b?    {pal}得到了{it:q}？
    c?    {who}还剩{it:q}？
    f?    送出的{it}占总数的几分之几？（用最简分数表示）
    a=    原来的{it}
    b=    送给{pal}的{it}
    c=    剩下的{it}
    f=    送出的占总数的几分之几
  part_of_crowd: |
    a     {at:in}有{a}，
    f     过了一会儿，其中的{f}离开了。
    b?    离开了{it:q}？
    c?    还剩{it:q}？
    b=    离开的人数
    c=    留下的人数
  cake: |
    both  {who}吃了一个蛋糕的{a}，{pal}吃了这个蛋糕的{b}。
    c?    两人一共吃了这个蛋糕的几分之几？
    d?    {who}比{pal}多吃了这个蛋糕的几分之几？
    left? 还剩这个蛋糕的几分之几？
    c=    吃掉的部分
    d=    相差的部分
    left= 剩下的部分
  sown: |
    both  一块地的{a}种了小麦，{b}种了油菜。
    c?    小麦和油菜一共占这块地的几分之几？
    d?    小麦比油菜多种了这块地的几分之几？
    left? 没有种的部分占这块地的几分之几？
    c=    已种的部分
    d=    相差的部分
    left= 没有种的部分
  book_read: |
    f     {who}读一本书，已经读了全书的{f}，
    a     一本书有{a:k}，
    of    {who}已经读了全书的{f}，
    c     还剩{c:k}没有读。
    left? 还剩全书的几分之几没有读？
    c?    还剩多少页没有读？
    a?    这本书一共有多少页？
    left= 没有读的部分
    c=    没有读的页数
    a=    全书的页数
  part_kilos: |
    a     {who}买了{a}{it}，
    more  后来又买了{b}。
    used  用去了{b}。
    p     每千克{p}。
    c?    {who:他/她}一共买了多少千克{it}？
    d?    还剩多少千克{it}？
    cost? {who:他/她}一共花了多少钱？
    c=    总质量
    d=    剩下的{it}
    cost= 总价
  part_litres: |
    both  {who}有{n}{it}，每瓶{f}。
    c     {who}有{c}{it}，
    f     每个瓶子能装{f}。
    equal {who}把{c}{it}平均装成{n}。
    c?    一共有多少升{it}？
    n?    可以装满多少瓶？
    f?    每瓶装多少升？（用分数表示）
    c=    {it}的总量
    n=    瓶数
    f=    每瓶的{it}
  part_hours: |
    f     一{it:c}{it}进行了{f}，
    m?    合多少分钟？
    m=    1小时是60分钟
  part_money: |
    a     {who}有{a}，
    f     用这些钱的{f}买了{it}。
    g     接着又用剩下的钱的{g}买了零食。
    b?    {who:他/她}花了多少钱？
    e?    {who:他/她}还剩多少钱？
    b=    买{it}的钱
    m=    买{it}后剩下的钱
    c=    买零食的钱
    e=    最后剩下的钱
  decimal_weights: |
    both  {who}买了{a}{it}和{b}{other}。
    c?    {it}和{other}一共重多少千克？
    d?    {it}比{other}多多少千克？
    c=    总质量
    d=    相差的质量
  decimal_lengths: |
    a     {who}有一{it:c}{a}长的{it}，
    b     剪去了{b}。
    need  {who}需要{n}{it}，每段长{k}。
    n     把它平均剪成{n}。
    k     每{k}剪成一段。
    c?    还剩多少米？
    a?    {who:他/她}一共需要多少米{it}？
    k?    每段长多少米？
    n?    可以剪成多少段？
    c=    剩下的长度
    a=    总长度
    k=    每段的长度
    n=    段数
  decimal_money: |
    p      每{it:c}{it}{p}。
    c      {who}买{n}花了{c}。
    bought {who}买了{n}，每{it:c}{p}。
    t      {who:他/她}付给售货员{t}。
    c?     买{n}要多少钱？
    p?     每{it:c}{it}多少钱？
    back?  应找回多少钱？
    c=     {n}的总价
    p=     {it}的单价
    back=  找回的钱
  decimal_litres: |
    a     {who}买了{a}{it}，
    p     每升{p}。
    c?    {who:他/她}一共花了多少钱？
    ml?   合多少毫升？
    c=    总价
    ml=   1升是1000毫升
  long_jump: |
    a     在跳远比赛中，{who}跳了{a}。
    b     {pal}跳远的成绩是{b}。
    d     {who}比{pal}多跳了{d}。
    d?    {who}比{pal}多跳了多少米？
    a?    {who}跳了多少米？
    d=    相差的距离
    a=    {who}的成绩
  walking: |
    a     {who}每天步行{a}。
    c     {who}{n}一共步行了{c}，每天走的路程相同。
    c?    {who:他/她}{n}一共步行多少千米？
    a?    {who:他/她}每天步行多少千米？
    c=    {n}的路程
    a=    每天的路程
  percent_spoiled: |
    a     商店运来{a}，
    p     其中{p}坏了。
    b     其中{b:k}坏了。
    both  商店里有一批{it}，坏了{b:k}，占总数的{p}。
    a?    这批{it}一共有多少{it:c}？
    b?    坏了{it:q}？
    c?    好的{it}有多少{it:c}？
    p?    坏的{it}占总数的百分之几？
    a=    {it}的总数
    b=    坏的{it}
    c=    好的{it}
    p=    坏的所占的百分比
  percent_visitors: |
    a     {at}某天接待了{a}，
    p     其中{p}是儿童，其余是成人。
    b     其中儿童有{b:k}。
    b?    儿童有多少名？
    c?    成人有多少名？
    p?    儿童占总人数的百分之几？
    b=    儿童的人数
    c=    成人的人数
    p=    儿童所占的百分比
  percent_change: |
    a     {at}第一天接待了{a}，
    rose  第二天的人数比第一天增加了{p}。
    fell  第二天的人数比第一天减少了{p}。
    up    第二天接待了{up}。
    up?   第二天接待了多少人？
    down? 第二天接待了多少人？
    p?    第二天的人数比第一天增加了百分之几？
    d=    人数的变化
    up=   第二天的人数
    down= 第二天的人数
    p=    增加的百分比
  discount: |
    a     一{it:c}{it}原价{a}，
    p     现在降价{p}出售。
    c     促销时售价是{c}。
    d?    比原价便宜了多少钱？
    c?    现在的售价是多少？
    p?    降价了百分之几？
    d=    便宜的钱数
    c=    现价
    p=    降价的百分比
  trading: |
    a       商店购进一{it:c}{it}，进价是{a}，
    up      以{up}卖出。
    down    最后只卖了{down}。
    gained  卖出后盈利{p}。
    lost    卖出后亏损{p}。
    gain?   商店赚了多少钱？
    loss?   商店亏了多少钱？
    gained? 利润是进价的百分之几？
    lost?   亏损的钱是进价的百分之几？
    up?     这{it:c}{it}的售价是多少？
    down?   这{it:c}{it}的售价是多少？
    gain=   利润
    loss=   亏损
    p=      占进价的百分比
    up=     售价
    down=   售价
  marks: |
    b     一次测验满分是{a}，{who}得了{b}。
    p     一次测验满分是{a}，{who}的得分是满分的{p}。
    p?    {who:他/她}的得分是满分的百分之几？
    b?    {who:他/她}得了多少分？
    p=    得分率
    b=    得分
  matches_won: |
    a     一支板球队一年参加了{a}，
    b     赢了{b:k}。
    p     赢了其中的{p}。
    p?    获胜的场数占总场数的百分之几？
    b?    这支球队赢了多少场？
    p=    胜率
    b=    获胜的场数
  interest: |
    loan  {who}家向银行贷款{a}，期限{n:n}年，年利率是{p}，按单利计算。
    c?    一共要付多少利息？
    all?  到期时本金和利息一共要还多少钱？
    one=  一年的利息
    c=    {n:n}年的利息
    all=  本息合计
  ratio_share: |
    c      把{c}按{i} : {j}分给{who}和{pal}。
    ratio  {who}和{pal}的{it}数量之比是{i} : {j}，
    a      {who}有{a:k}。
    a?     {who}分到{it:q}？
    b?     {pal}分到{it:q}？
    has?   {pal}有{it:q}？
    c?     两人一共有{it:q}？
    parts= 总份数
    one=   每份的数量
    a=     {who}的{it}
    b=     {pal}的{it}
    c=     {it}的总数
  ratio_colours: |
    both   {at:in}有{a:k}红色的{it}和{b:k}白色的{it}。
    r?     写出红色{it}与白色{it}数量的最简整数比。
    whole? 写出红色{it}数量与{it}总数的最简整数比。
    c=     {it}的总数
    r=     最简整数比 :: {a:n} : {b:n} = {r}
    whole= 最简整数比 :: {a:n} : {c:n} = {whole}
  ratio_money: |
    c      {who}家和{pal}家合伙卖菜，一共收入{c}，两家按{i} : {j}分配。
    a?     {who}家分得多少钱？
    d?     {who}家比{pal}家多分得多少钱？
    parts= 总份数
    one=   每份的钱数
    a=     {who}家分得的钱
    d=     相差的钱数
  recipe: |
    ratio 煮绿豆粥时，大米和绿豆的质量比是{i} : {j}。
    b?    用{a}大米，需要多少克绿豆？
    a?    用{b}绿豆，需要多少克大米？
    one=  每份的质量
    a=    大米的质量
    b=    绿豆的质量
  map: |
    k     在一幅地图上，1厘米表示实际距离{k}。
    n     量得两座城镇的图上距离是{n}，
    c     两座城镇的实际距离是{c}，
    c?    它们的实际距离是多少千米？
    n?    它们的图上距离是多少厘米？
    c=    实际距离
    n=    图上距离
  speed: |
    v     一{it:c}{it}每小时行驶{v:n}千米，
    d     一{it:c}{it}{t}行驶了{d}。
    d?    {t}能行驶多少千米？
    v?    它的平均速度是多少？
    t?    行驶{d}需要多少小时？
    e?    照这样的速度，{u}能行驶多少千米？
    d=    路程 = 速度 × 时间
    v=    速度 = 路程 ÷ 时间
    t=    时间 = 路程 ÷ 速度
    e=    {u}的路程
  mileage: |
    d     一辆汽车行驶{d}用了{n}汽油。
    e?    照这样计算，{m}汽油能行驶多少千米？
    m?    照这样计算，行驶{e}需要多少升汽油？
    k=    每升汽油行驶的路程
    e=    {m}汽油行驶的路程
    m=    需要的汽油
  pump: |
    k     一台水泵每分钟抽水{k}。
    c     一台水泵{n}抽水{c}。
    n?    注满一个容积为{c}的空水箱需要多少分钟？
    k?    它平均每分钟抽水多少升？
    n=    需要的时间
    k=    每分钟的抽水量
  run_rate: |
    b     一支板球队在{n}投球中得了{b}。
    t     一支板球队的目标是得{t}，
    a     已经得了{a}，比赛还剩{n}。
    k?    平均每轮得多少分？
    left? 要达到目标，平均每轮还要得多少分？
    b=    还差的分数
    k=    平均每轮的得分
  workers: |
    both  收割一块地，{a}需要{n}。
    m?    如果每人的工作效率相同，{b}需要多少天？
    b?    如果每人的工作效率相同，要在{m}内收割完，需要多少名工人？
    work= 一名工人单独做需要的天数
    m=    {b}需要的天数
    b=    需要的工人
  daily_average: |
    three {who}三天分别{do}了{a:k}、{b:k}和{c}。
    mean  {who}在3天里平均每天{do}{mean}。
    two   第一天{do}了{a:k}，第二天{do}了{b:k}。
    mean? {who:他/她}平均每天{do}{it:q}？
    all?  {who:他/她}一共{do}了{it:q}？
    c?    第三天{do}了{it:q}？
    all=  3天的总数
    mean= 平均数
    two=  前两天的总数
    c=    第三天的数量
  visitor_average: |
    all   {at}{n}一共接待了{all}。
    mean  {at}在{n}里平均每天接待{mean}。
    mean? 平均每天接待多少人？
    all?  这些天一共接待了多少人？
    mean= 平均数
    all=  总人数
  innings: |
    four  在四场板球比赛中，{who}分别得了{a}、{b}、{c}和{d}。
    mean  在4场板球比赛中，{who}平均每场得{mean}。
    mean? {who:他/她}平均每场得多少分？
    next? 要使五场的平均分达到{goal}，{who:他/她}第五场要得多少分？
    all=  4场的总分
    mean= 平均分
    need= 5场需要的总分
    next= 第五场的得分
  heights: |
    three {who}身高{a}，{pal}身高{b}，{third}身高{c}。
    mean? 三人的平均身高是多少厘米？
    all=  身高的总和
    mean= 平均身高
  sack_average: |
    four   四袋{it}分别重{a}、{b}、{c}和{d}。
    mean   4袋{it}平均每袋重{mean}，
    three  其中三袋分别重{a}、{b}和{c}。
    mean?  平均每袋重多少千克？
    d?     第四袋重多少千克？
    all=   总质量
    mean=  平均质量
    three= 三袋的质量
    d=     第四袋的质量
  takings: |
    five  一家商店五天卖{it}的收入分别是{a}、{b}、{c}、{d}和{e}。
    mean? 平均每天收入多少钱？
    all=  总收入
    mean= 平均每天的收入
  test_average: |
    three {who}语文考了{a}，英语考了{b}，数学考了{c}。
    mean? {who:他/她}三科的平均分是多少？
    all=  总分
    mean= 平均分
  rectangle: |
    both  一{it:c}长方形{it}长{l}，宽{w}。
    p     一{it:c}长方形{it}的周长是{p}，长是{l}。
    area  一{it:c}长方形{it}的面积是{area}，长是{l}。
    p?    它的周长是多少米？
    area? 它的面积是多少平方米？
    w?    它的宽是多少米？
    p=    周长 = 2 ×（长 + 宽）
    area= 面积 = 长 × 宽
    half= 长与宽的和是周长的一半
    w=    宽
  square: |
    s     一{it:c}正方形{it}的边长是{s}。
    p     一{it:c}正方形{it}的周长是{p}。
    p?    它的周长是多少米？
    area? 它的面积是多少平方米？
    s?    它的边长是多少米？
    p=    周长 = 4 × 边长
    area= 面积 = 边长 × 边长
    s=    边长 = 周长 ÷ 4
  fence: |
    both   一{it:c}长方形{it}长{l}，宽{w}。
    n      {who}沿着它的四周走了{n}。
    p?     在它的四周围上围栏，围栏长多少米？
    fence? 在它的四周围上围栏，每米围栏{rate}，一共要多少钱？
    run?   {who:他/她}一共走了多少米？
    level? 平整这块地，每平方米要{low}，一共要多少钱？
    p=     周长
    area=  面积
    fence= 围栏的费用
    run=   {n}的路程
    level= 平整的费用
  sheet: |
    both    {who}有一{it:c}长方形{it}，长{l}，宽{w}。
    area    一{it:c}长方形{it}的面积是{area}，宽是{w}。
    border? 在它的四周镶上花边，至少需要多少厘米花边？
    p?      它的周长是多少厘米？
    area?   它的面积是多少平方厘米？
    l?      它的长是多少厘米？
    p=      周长 = 2 ×（长 + 宽）
    area=   面积 = 长 × 宽
    l=      长 = 面积 ÷ 宽
  triangle: |
    three 一{it:c}三角形{it}的三条边分别长{a}、{b}和{c}。
    p     一{it:c}三角形{it}的周长是{p}，其中两条边分别长{a}和{b}。
    base  一{it:c}三角形{it}的底是{a}，高是{b}。
    p?    它的周长是多少米？
    c?    第三条边长多少米？
    area? 它的面积是多少平方米？
    p=    周长是三条边的和
    two=  两条边的和
    c=    第三条边
    area= 面积 = 底 × 高 ÷ 2
  paper_squares: |
    both  {who}有一张长{l}、宽{w}的长方形彩纸，
    s     把它全部剪成边长{s}的小正方形。
    one?  每个小正方形的面积是多少平方厘米？
    n?    可以剪成多少个小正方形？
    area= 彩纸的面积
    one=  小正方形的面积
    n=    小正方形的个数
  bent_wire: |
    p     {who}用一根{p}长的铁丝正好围成一个正方形。
    both  一根铁丝正好围成一个长{l}、宽{w}的长方形。{who}把它改围成一个正方形。
    s?    这个正方形的边长是多少厘米？
    p=    铁丝的长度
    s=    正方形的边长
  flooring: |
    both  一{it:c}{it}的地面是长方形，长{l}，宽{w}。
    s     地上铺着一块边长{s}的正方形地毯。
    area? 地面的面积是多少平方米？
    cost? 给地面铺地砖，每平方米要{rate}，一共要多少钱？
    bare? 没有铺地毯的地面有多少平方米？
    area= 地面的面积
    cost= 铺地砖的费用
    mat=  地毯的面积
    bare= 没有铺地毯的面积
  circle: |
    r     一个圆形公园的半径是{r}。
    p?    它的周长是多少米？（π取22/7）
    area? 它的面积是多少平方米？（π取22/7）
    p=    周长 = 2 × π × 半径 :: 2 × 22/7 × {r:n} = {p}
    area= 面积 = π × 半径 × 半径 :: 22/7 × {r:n} × {r:n} = {area}
  unknown_boxes: |
    n     {who}有{n}{it}，每{box}同样多。
    b     另外还有{b:k}散放的，
    c     一共是{c:k}。
    gone  {who:他/她}送出{b:k}后，
    left  还剩{left:k}。
    x?    每{box}原来有{it:q}？
    m=    装好的{it}的总数
    x=    每{box}{it}的数量
  unknown_multiple: |
    c     {pal}有{c}，比{who}的{k}多{b:k}。
    e     {pal}有{e}，比{who}的{k}少{b:k}。
    x?    {who}有{it:q}？
    m=    {who}的{it}数量的{k}
    x=    {who}的{it}数量
  unknown_price: |
    c     {who}买了{n}和一个{b}的布袋，一共花了{c}。
    t     {who}买了{n}，付出{t}，找回{back}。
    x?    每{it:c}{it}多少钱？
    m=    {n}的总价
    x=    {it}的单价
  unknown_share: |
    told  {who}有一些{it}，自己留下{b:k}，其余的平均分给{n}，每人分到{k:k}。
    x?    {who}原来有{it:q}？
    m=    分出去的{it}
    x=    原来{it}的数量
  taxi: |
    fare  某市出租车每次收基础费{b}，另外每行驶1千米收{k}。
    c     {who}乘了一次出租车，付了{c}。
    x?    出租车行驶了多少千米？
    c?    乘出租车行驶{x}，要付多少钱？
    m=    按路程收的费用
    x=    乘车的路程
    c=    总车费
  unknown_age: |
    c     {who}的爸爸今年{c:n}岁，比{who}年龄的{k}还多{b:n}岁。
    x?    {who}今年多少岁？
    m=    {who}年龄的{k}
    x=    {who}的年龄
  secret_number: |
    think 做游戏时，{who}心里想了一个数。
    c     把这个数乘{k}，再加上{b}，结果是{c}。
    e     把这个数乘{k}，再减去{b}，结果是{e}。
    x?    {who:他/她}想的数是多少？
    m=    这个数的{k}倍
    x=    这个数
  facing_pages: |
    c     {who}翻开一本书，左右两页的页码之和是{c}。
    x?    较小的页码是多少？
    m=    较小页码的两倍
    x=    较小的页码
  sum_and_gap: |
    s     {who}和{pal}一共{do}了{s}，
    more  {who}比{pal}多{do}了{d:k}。
    fewer {pal}比{who}少{do}了{d:k}。
    x?    两人各{do}了{it:q}？
    m=    两式相加得2x
    x=    {who}{do}的数量
    y=    {pal}{do}的数量
  sum_and_times: |
    k     {who}的{it}数量是{pal}的{k}，
    s     两人一共有{s:k}。
    d     {who}比{pal}多{d:k}。
    x?    两人各有{it:q}？
    x=    {who}的{it}数量
    y=    {pal}的{it}数量
  two_tickets: |
    prices {at}的成人票每张{p}，儿童票每张{q}。
    c      一个{n}的团队买票一共花了{c}。
    x?     团队里成人和儿童各有多少人？
    low=   假设全是儿童的票款
    extra= 成人多付的钱
    x=     成人的人数
    y=     儿童的人数
  two_bills: |
    c     {who}买{a}和{k}，花了{c}。
    e     {pal}在同一家商店买{b}和{k}，花了{e}。
    x?    {it}和{other}的单价各是多少？
    gap=  多买的{it}的钱
    x=    {it}的单价
    y=    {other}的单价
  pair_of_prices: |
    s     一{it:c}{it}和一{other:c}{other}一共{s}，
    d     {it}比{other}贵{d}。
    x?    {it}和{other}各多少钱？
    m=    两式相加得2x
    x=    {it}的价钱
    y=    {other}的价钱
  heads_and_legs: |
    both   农场里养了一些{it}和{other}，一共有{n}个头、{c}。
    x?     {it}和{other}的数量各是多少？
    low=   假设全是{other}的腿数
    extra= 多出的腿，每{it:c}{it}多2条
    x=     {it}的数量
    y=     {other}的数量
  two_notes: |
    both   {who}有{p}和{q}的纸币共{n:k}，合计{c}。
    x?     两种纸币各有多少张？
    low=   假设全是{q}纸币的钱数
    extra= {p}纸币多出的钱数
    x=     {p}纸币的张数
    y=     {q}纸币的张数
  two_ages: |
    k     妈妈今年的年龄是{who}的{k}，
    s     两人的年龄之和是{s:n}岁。
    x?    妈妈和{who}今年各多少岁？
    x=    妈妈的年龄
    y=    {who}的年龄
  two_sides: |
    p     一{it:c}长方形{it}的周长是{p}，
    d     长比宽多{d}。
    x?    它的长和宽各是多少米？
    half= 长与宽的和是周长的一半
    x=    长
    y=    宽
