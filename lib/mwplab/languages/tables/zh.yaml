version: 2
name: Chinese
aliases: Mandarin, 中文, 汉语, 漢語, 普通话
script: Han
spaces: false
questions: 多少, 几, 多大, 多长, 多远, 多高, 多重, 多久, 多宽, 什么, 哪, 求, 找出, 计算, 算出
tasks: 请找, 找到这, 查找, 确定这, 确定数字, 写出
sums: 等于, 是, 的值, 解方程, 结果, 请, 如果
signs: {"+": "加, 加上", "-": "减, 减去", "*": "乘, 乘以", "/": 除以}
labels: 问题, 题目, 题, 第, 例, 例题, 练习
ordinals: "第#, 第 #"
counting_ordinals: 层, 楼, 页, 排, 级, 棵, 盆, 项
negative: 零下, 负
ratio: 之比, 比是, 比为, 比例
articles: 一
not_numbers: 一共, 一起, 一些, 一样, 一直, 一定, 一般, 一边, 一下, 一切, 一致, 一旦, 一开始, 一部分, 同一, 另一, 每一, 唯一, 统一, 下一, 上一, 这一, 那一, 哪一, 十分重要, 零食, 零钱, 零件, 零花, 零用, 零售, 三角, 三明治, 三轮, 四边, 四舍五入, 四周, 五角星, 五边, 六边, 二手, 百货, 百合, 百科, 百分之, 百分比, 百分率, 千克, 千米, 千瓦, 万圣, 半径, 半圆, 第一, 第二, 第三, 第四, 第五, 第六, 第七, 第八, 第九, 第十, 星期一, 星期二, 星期三, 星期四, 星期五, 星期六, 周一, 周二, 周三, 周四, 周五, 周六
weak: 百, 千, 万, 亿, 佰, 仟, 拾, 肆, 伍, 陆, 陸, 玖
point: 点
parts_of: 分之
numbers:
  0: 零, 〇
  1: 壹
  2: 二, 两, 兩, 贰, 貳
  3: 三, 叁
  4: 四, 肆
  5: 五, 伍
  6: 六, 陆, 陸
  7: 七, 柒
  8: 八, 捌
  9: 九, 玖
  20: 廿
  30: 卅
  1/2: 半, 一半
scales:
  10: 十, 拾
  100: 百, 佰
  1000: 千, 仟
  10000: 万, 萬
  100000000: 亿, 億
endings:
  1/2: 个半
constants:
  2: 半, 双, 翻倍, 加倍
  3: 三角形, 三轮车
  4: 正方形
local_units: yuan, jiao, jin
units:
  yuan: 元, 块钱, 人民币
  jiao: 角, 毛钱
  dollar: 美元, 美金
  cent: 美分
  rupee: 卢比
  euro: 欧元
  sterling: 英镑
  kilometre: 公里, 千米
  metre: 米
  centimetre: 厘米, 公分
  millimetre: 毫米
  mile: 英里
  yard: 码
  foot: 英尺
  inch: 英寸
  tonne: 吨
  kilogram: 公斤, 千克
  jin: 斤
  gram: 克
  milligram: 毫克
  pound: 磅
  ounce: 盎司
  litre: 升, 公升
  millilitre: 毫升
  gallon: 加仑
  year: 年, 岁
  month: 月
  week: 周, 星期
  day: 天, 每日
  hour: 小时, 钟头
  minute: 分钟
  second: 秒
  dozen: 一打, 两打, 半打, 几打, 多少打
  percent: 百分之
  none: 巧克力, 杰克, 马克, 迈克, 尼克, 克里, 克莱, 克斯, 扑克, 夹克, 玉米, 大米, 米饭, 米莉, 吉米, 汤米, 艾米, 米歇尔, 米勒, 三角, 角色, 角度, 角落, 直角, 年级, 年龄, 年轻, 年长, 今天, 昨天, 明天, 周长, 周末, 周围, 四周, 上升, 号码, 页码, 单元, 月饼, 星期一, 星期二, 星期三, 星期四, 星期五, 星期六, 星期日, 周一, 周二, 周三, 周四, 周五, 周六, 周日

# Classes of words that signal a quantity's part in a problem, for the solvers.
cues:
  ask: 多少* 几* 多大 多远 多长* 多久
  more: 多 大
  less: 少 小
  than: 比
  each: 每* 平均*
  times: 倍
  total: 一共* 总共* 共 共有 总*
  left: 剩* 还剩* 还有
  now: 现在
  start: 原来 原有 最初 开始
  has: 有
  and: 和 ， , 、
  if: 如果 那么
  stop: 的 了 是

# The checks' words, kept apart from `cues` so that a check doesn't share the solver's blind spots.
checks:
  spaced: false
  ask: 多少 几 多大 多远 多久 多长 多重 多高 什么
  orders: 求
  joins: 但是 但 如果 然后 那么 而
  than: 比
  more: 多 大 远
  fewer: 少 小 年轻
  loss: 给 丢 卖 花了 花掉 吃 坏 碎 死 扔 拿走 用掉
  left: 剩
  now: 现在
  total: 一共 总共 共 总 一起 加起来
  each: 每 平均 倍 一半
  pronouns: 他们 她们 我们 他 她 我 你 它
  general: 人 孩子 学生 动物 水果 东西 钱 时间 距离 年龄 岁
  divisible: 平均 百分 分之 钱 价格 速度 费
  dangling: 和 比 但 如果 把
  other: 有 了 的 是 在 里 和 还 又 其中 被 从
  after_name: 有 比 现在
  classifiers: 个 把 支 本 只 张 块 辆 颗 枚 棵 条 朵 件 顶 头 双 株 瓶 根
  unsuitable: 枪 子弹 炸弹 武器 匕首 杀 尸体 死 啤酒 白酒 红酒 喝酒 瓶酒 杯酒 香烟 抽烟 吸烟 毒品 赌 奴隶 绑架 手榴弹 导弹 砍刀 战争 小偷 偷了 偷走 抢劫 贿赂 囚犯 毒药 打人 拐卖

# Words that tell which problems suit a worksheet.
worksheets:
  fixed_counts: 条腿 只脚 个轮 条边 根手指 只眼 只耳

# What a worksheet prints.
headings:
  title: 数学应用题
  grade: 年级
  name: 姓名
  date: 日期
  answer: 答
  key: 参考答案
  warning: 教师须知：分发前请先阅读每道题及其答案。
  source: 来源
  solutions: 解题过程
  version: 试卷
  add: 相加
  subtract: 相减
  multiply: 相乘
  divide: 相除
