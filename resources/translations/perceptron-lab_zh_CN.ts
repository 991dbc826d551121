<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Course</name>
    <message>
        <source>1  The model</source>
        <translation>1  感知机模型</translation>
    </message>
    <message>
        <source>Two kinds of points</source>
        <translation>两类点</translation>
    </message>
    <message>
        <source>Each point is an example: two measurements, and a label $y$ of $+1$ or $-1$.
We want a rule that labels the next point for us.</source>
        <translation>每个点是一个实例：两个特征，加上类别 $y$，取 $+1$ 或 $-1$。
我们要找一条规则，替下一个点判定类别。</translation>
    </message>
    <message>
        <source>A line is such a rule</source>
        <translation>一条直线就是一条规则</translation>
    </message>
    <message>
        <source>Answer $+1$ on one side of the line, and $-1$ on the other.
That is all that a perceptron does.</source>
        <translation>直线一侧判为 $+1$，另一侧判为 $-1$。
感知机做的就是这件事。</translation>
    </message>
    <message>
        <source>One neuron</source>
        <translation>一个神经元</translation>
    </message>
    <message>
        <source>Weigh each input, add them up, and keep only the sign.</source>
        <translation>各输入乘以权值，求和，只取符号。</translation>
    </message>
    <message>
        <source>The model in one formula</source>
        <translation>把模型写成公式</translation>
    </message>
    <message>
        <source>$f(x) = \sign(w \cdot x + b)$, with the **weights** $w = {w}$ and the **bias** $b = {b}$.
The line is where the score is zero: {line}.</source>
        <translation>$f(x) = \sign(w \cdot x + b)$，**权值向量** $w = {w}$，**偏置** $b = {b}$。
得分为零的点构成分离超平面：{line}。</translation>
    </message>
    <message>
        <source>The weights set the direction</source>
        <translation>权值向量是法向量</translation>
    </message>
    <message>
        <source>The score does not change along the line, so $w$ stands at a right angle to it.
The score grows along $w$, so the arrow points to the positive side.</source>
        <translation>沿直线移动，得分不变，所以 $w$ 与直线垂直。
沿 $w$ 移动，得分增大，所以箭头指向正类一侧。</translation>
    </message>
    <message>
        <source>With no bias, the line is stuck</source>
        <translation>没有偏置，直线只能过原点</translation>
    </message>
    <message>
        <source>With $b = {b}$ the line goes through the origin.
However it turns, these two points stay on one side.</source>
        <translation>$b = {b}$ 时直线经过原点。
无论怎样转动，这两个点总在同一侧。</translation>
    </message>
    <message>
        <source>The bias slides it</source>
        <translation>偏置使直线平移</translation>
    </message>
    <message>
        <source>The same direction, now with $b = {b}$. The line has slid in between the points.</source>
        <translation>方向不变，改取 $b = {b}$，直线就移到了两点之间。</translation>
    </message>
    <message>
        <source>The bias is one more weight</source>
        <translation>偏置也是一个权值</translation>
    </message>
    <message>
        <source>Give each point a last input of $1$, so $\hat{x} = (x, 1)$ and $\hat{w} = (w, b)$.
The line is now the cut of a plane through the origin.</source>
        <translation>给每个点补一个分量 $1$，得到扩充向量 $\hat{x} = (x, 1)$，$\hat{w} = (w, b)$。
原来的直线成了过原点的平面的截线。</translation>
    </message>
    <message>
        <source>AND</source>
        <translation>与</translation>
    </message>
    <message>
        <source>AND is true at one corner. With $w = {w}$ and $b = {b}$,
only both inputs together outweigh the bias.</source>
        <translation>“与”只在一个角上为真。取 $w = {w}$，$b = {b}$，
两个输入加在一起才能超过偏置。</translation>
    </message>
    <message>
        <source>OR</source>
        <translation>或</translation>
    </message>
    <message>
        <source>OR is false at one corner. With $w = {w}$ and $b = {b}$, either input is enough.</source>
        <translation>“或”只在一个角上为假。取 $w = {w}$，$b = {b}$，任何一个输入都够了。</translation>
    </message>
    <message>
        <source>How far is a point from the line?</source>
        <translation>点到直线有多远？</translation>
    </message>
    <message>
        <source>Its distance is $|w \cdot x + b| / \|w\|$. It is on the wrong side if $y(w \cdot x + b) \le 0$.
We call $y(w \cdot x + b)$ its **margin**.</source>
        <translation>距离是 $|w \cdot x + b| / \|w\|$。若 $y(w \cdot x + b) \le 0$，该点就是误分类点。
下面把 $y(w \cdot x + b)$ 称为该点的**带符号得分**。</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>练一练</translation>
    </message>
    <message>
        <source>NAND is false only where both inputs are on. Drag the weights until every point is right.</source>
        <translation>“与非”只在两个输入都为真时为假。拖动权值，让每个点都分对。</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>One answer is $w = {w}$, $b = {b}$: AND, with the sides swapped.
We found it by hand. Next, the perceptron finds such weights by itself.</source>
        <translation>一个答案是 $w = {w}$，$b = {b}$：把“与”的两侧对调。
这是手工凑出来的。下一章让感知机自己学出权值。</translation>
    </message>
    <message>
        <source>2  Learning from mistakes</source>
        <translation>2  从错误中学习</translation>
    </message>
    <message>
        <source>Count the mistakes?</source>
        <translation>数误分类点的个数？</translation>
    </message>
    <message>
        <source>This line gets {mistakes} points wrong. Turn it a little, and it still gets {mistakes} wrong.
A count does not say which way to go.</source>
        <translation>这条直线有 {mistakes} 个误分类点。稍微转一转，还是 {mistakes} 个。
个数不可导，指不出改进的方向。</translation>
    </message>
    <message>
        <source>Add up their distances</source>
        <translation>改用距离之和</translation>
    </message>
    <message>
        <source>Distances do change. Leave out the factor $1/\|w\|$, and their sum is the **loss**:
$L(w, b) = -\sum y_i(w \cdot x_i + b) = {loss}$, over the wrong points.</source>
        <translation>距离是连续变化的。不考虑 $1/\|w\|$，误分类点的距离之和就是**损失函数**：
$L(w, b) = -\sum y_i(w \cdot x_i + b) = {loss}$。</translation>
    </message>
    <message>
        <source>Every line is a spot on a map</source>
        <translation>每条直线是地图上的一点</translation>
    </message>
    <message>
        <source>The stronger the colour, the larger the summed distance.
Learning is a walk into the outlined valley.</source>
        <translation>颜色越浓，距离之和越大。
学习就是走进圈出的那片谷底。</translation>
    </message>
    <message>
        <source>The way down</source>
        <translation>下降的方向</translation>
    </message>
    <message>
        <source>The gradient has one term for each wrong point:

$\nabla_w L = -\sum y_i x_i \qquad \nabla_b L = -\sum y_i$

Take **one** wrong point, and step against its term by $\eta$:

$w \gets w + \eta y x \qquad b \gets b + \eta y$</source>
        <translation>每个误分类点给梯度贡献一项：

$\nabla_w L = -\sum y_i x_i \qquad \nabla_b L = -\sum y_i$

每次只选**一个**误分类点，按学习率 $\eta$ 沿负梯度走一步：

$w \gets w + \eta y x \qquad b \gets b + \eta y$</translation>
    </message>
    <message>
        <source>Why the line turns</source>
        <translation>直线为什么这样转</translation>
    </message>
    <message>
        <source>The point is negative, but $w$ leans towards it. Subtract $\point{x}$, and $w$ swings away. The line follows.</source>
        <translation>这是负实例，$w$ 却偏向它。减去 $\point{x}$，$w$ 就转开了，直线随之转动。</translation>
    </message>
    <message>
        <source>The whole algorithm</source>
        <translation>完整的算法</translation>
    </message>
    <message>
        <source>This is stochastic gradient descent: find a mistake, update, and look again.</source>
        <translation>这就是随机梯度下降：找一个误分类点，更新，再找下一个。</translation>
    </message>
    <message>
        <source>Example 2.1</source>
        <translation>例 2.1</translation>
    </message>
    <message>
        <source>Start from zero, with $\eta = {rate}$. Before each step, say which point is next.</source>
        <translation>从零出发，取 $\eta = {rate}$。每走一步之前，先说出轮到哪个点。</translation>
    </message>
    <message>
        <source>The whole run, as a table</source>
        <translation>把迭代过程列成表</translation>
    </message>
    <message>
        <source>After {updates} updates no point is wrong. The line is {line}.</source>
        <translation>更新 {updates} 次后没有误分类点，分离超平面为 {line}。</translation>
    </message>
    <message>
        <source>One update may not be enough</source>
        <translation>一次更新未必够</translation>
    </message>
    <message>
        <source>The margin of {point} rose from {old_margin} to {margin}, by $\eta(\|\point{x}\|^2 + 1)$. It is better, and still wrong.</source>
        <translation>{point} 的带符号得分从 {old_margin} 升到 {margin}，增加了 $\eta(\|\point{x}\|^2 + 1)$。有改善，但仍然分错。</translation>
    </message>
    <message>
        <source>The loss can even rise</source>
        <translation>损失甚至会上升</translation>
    </message>
    <message>
        <source>An update helps only its own point. This one took the loss from {old_loss} to {loss}.</source>
        <translation>一次更新只照顾一个点。这一步使损失从 {old_loss} 变成了 {loss}。</translation>
    </message>
    <message>
        <source>The order changes the answer</source>
        <translation>次序不同，解也不同</translation>
    </message>
    <message>
        <source>Another order of picks ends at $w = {w}$, $b = {b}$, and not at $w = {B.w}$, $b = {B.b}$.
Both lines are right.</source>
        <translation>换一种选点次序，得到 $w = {w}$，$b = {b}$，而不是 $w = {B.w}$，$b = {B.b}$。
两条直线都是解。</translation>
    </message>
    <message>
        <source>From zero, η does not matter</source>
        <translation>从零出发，η 无关紧要</translation>
    </message>
    <message>
        <source>Run A has $\eta = {rate}$ and $w = {w}$. Run B has $\eta = {B.rate}$ and $w = {B.w}$.
Only the scale differs, so the two lines are one.</source>
        <translation>方案 A：$\eta = {rate}$，$w = {w}$。方案 B：$\eta = {B.rate}$，$w = {B.w}$。
两者只差一个倍数，直线完全重合。</translation>
    </message>
    <message>
        <source>From elsewhere, it does</source>
        <translation>初值非零，η 就有影响</translation>
    </message>
    <message>
        <source>Now $\eta$ weighs each step against the start.
With $\eta = {rate}$ the run takes {updates} updates, and with $\eta = {B.rate}$ it takes {B.updates}.</source>
        <translation>此时 $\eta$ 决定每一步相对于初值有多大。
$\eta = {rate}$ 时要更新 {updates} 次，$\eta = {B.rate}$ 时只要 {B.updates} 次。</translation>
    </message>
    <message>
        <source>Why one point at a time?</source>
        <translation>为什么每次只用一个点？</translation>
    </message>
    <message>
        <source>Run A sums over all wrong points, and takes {updates} steps. Run B takes {B.updates}.
The full gradient costs more, and need not get there sooner.</source>
        <translation>方案 A 每步用全部误分类点，走了 {updates} 步；方案 B 只走了 {B.updates} 步。
完整的梯度算起来更费事，却未必更快。</translation>
    </message>
    <message>
        <source>Now $w = {w}$, $b = {b}$. Test the points in turn from $x_2$. What are the next $w$ and $b$?</source>
        <translation>现在 $w = {w}$，$b = {b}$。从 $x_2$ 起依次检验，下一步的 $w$ 和 $b$ 是多少？</translation>
    </message>
    <message>
        <source>It is {point} that is wrong. Each update may break another point, so why should this ever stop?</source>
        <translation>误分类点是 {point}。每次更新都可能弄错别的点，算法凭什么会停下来？</translation>
    </message>
    <message>
        <source>3  Why it stops</source>
        <translation>3  算法的收敛性</translation>
    </message>
    <message>
        <source>Is there a line at all?</source>
        <translation>存在这样的直线吗？</translation>
    </message>
    <message>
        <source>Stretch a rubber band round each class. If the two hulls do not meet,
the points are **linearly separable**.</source>
        <translation>给每一类点套上一根橡皮筋，得到凸包。
两个凸包不相交，数据集就**线性可分**。</translation>
    </message>
    <message>
        <source>Seen from the weights</source>
        <translation>从权值的角度看</translation>
    </message>
    <message>
        <source>With no bias, each point allows half of all $w$. The separators are where all halves meet.
Each update steps towards the half that it missed.</source>
        <translation>不带偏置时，每个点只允许一半的 $w$，各半平面的交集就是全部解。
每次更新都朝着没满足的那一半迈一步。</translation>
    </message>
    <message>
        <source>Two numbers decide</source>
        <translation>起决定作用的两个数</translation>
    </message>
    <message>
        <source>$R = {R}$ is the length of the longest $\hat{x}$. The line is the best separator $\hat{w}^*$.
At length $1$, it gives each point a margin of at least $\gamma = {gamma}$.</source>
        <translation>$R = {R}$ 是最长的扩充向量 $\hat{x}$ 的长度。图中的直线是最优解 $\hat{w}^*$。
取它的长度为 $1$，各点的带符号得分至少为 $\gamma = {gamma}$。</translation>
    </message>
    <message>
        <source>Each update leans the right way</source>
        <translation>每次更新，内积都增大</translation>
    </message>
    <message>
        <source>$\hat{w}_k \cdot \hat{w}^* = \hat{w}_{k-1} \cdot \hat{w}^* + \eta y \hat{x} \cdot \hat{w}^* \ge \hat{w}_{k-1} \cdot \hat{w}^* + \eta\gamma$
So after $k$ updates from zero, it is at least $k\eta\gamma$, the dashed line.</source>
        <translation>$\hat{w}_k \cdot \hat{w}^* = \hat{w}_{k-1} \cdot \hat{w}^* + \eta y \hat{x} \cdot \hat{w}^* \ge \hat{w}_{k-1} \cdot \hat{w}^* + \eta\gamma$
从零出发更新 $k$ 次，内积至少是 $k\eta\gamma$，即图中虚线。</translation>
    </message>
    <message>
        <source>But the weights grow slowly</source>
        <translation>权值却长得不快</translation>
    </message>
    <message>
        <source>$\|\hat{w}_k\|^2 = \|\hat{w}_{k-1}\|^2 + 2\eta y \hat{w}_{k-1} \cdot \hat{x} + \eta^2\|\hat{x}\|^2 \le \|\hat{w}_{k-1}\|^2 + \eta^2R^2$
The point was wrong, so the middle term is at most $0$. That leaves $k\eta^2R^2$, the dashed line.</source>
        <translation>$\|\hat{w}_k\|^2 = \|\hat{w}_{k-1}\|^2 + 2\eta y \hat{w}_{k-1} \cdot \hat{x} + \eta^2\|\hat{x}\|^2 \le \|\hat{w}_{k-1}\|^2 + \eta^2R^2$
该点被误分类，中间一项不大于 $0$。于是上界为 $k\eta^2R^2$，即图中虚线。</translation>
    </message>
    <message>
        <source>The squeeze</source>
        <translation>两边一夹</translation>
    </message>
    <message>
        <source>Divide the first by the root of the second: the cosine to $\hat{w}^*$ is at least $\sqrt{k}\,\gamma/R$.
But no cosine passes $1$.</source>
        <translation>前式除以后式的平方根：$\hat{w}_k$ 与 $\hat{w}^*$ 夹角的余弦至少是 $\sqrt{k}\,\gamma/R$。
而余弦不可能超过 $1$。</translation>
    </message>
    <message>
        <source>Novikoff’s theorem</source>
        <translation>Novikoff 定理</translation>
    </message>
    <message>
        <source>$k\eta\gamma \le \hat{w}_k \cdot \hat{w}^* \le \|\hat{w}_k\| \le \sqrt{k}\,\eta R$

So on separable points, from a zero start, the number of updates is

$k \le (R/\gamma)^2$

whatever the order, the rate and the number of points.</source>
        <translation>$k\eta\gamma \le \hat{w}_k \cdot \hat{w}^* \le \|\hat{w}_k\| \le \sqrt{k}\,\eta R$

所以，数据集线性可分且初值为零时，误分类次数满足

$k \le (R/\gamma)^2$

与选点次序、学习率和样本容量都无关。</translation>
    </message>
    <message>
        <source>A narrow gap is slow</source>
        <translation>空隙窄，收敛慢</translation>
    </message>
    <message>
        <source>Here $\gamma = {gamma}$, and the run takes {updates} updates.
Drag the inner negative point away from the others, and watch the count.</source>
        <translation>这里 $\gamma = {gamma}$，一共更新了 {updates} 次。
把靠里的那个负实例拖远一些，看看次数怎样变化。</translation>
    </message>
    <message>
        <source>Far from the origin is slow</source>
        <translation>离原点远，收敛也慢</translation>
    </message>
    <message>
        <source>Two points, with $R = {R}$, take {updates} updates.
Each swings $w$ a long way, but moves $b$ by just $\eta$.</source>
        <translation>只有两个点，$R = {R}$，却更新了 {updates} 次。
每次更新使 $w$ 大幅摆动，$b$ 却只改变 $\eta$。</translation>
    </message>
    <message>
        <source>Move these two points so that their middle is the origin.
What becomes of $R$ and of $\gamma$? How many updates will it take now?</source>
        <translation>平移这两个点，使它们的中点落在原点。
$R$ 和 $\gamma$ 会怎样变化？现在需要更新几次？</translation>
    </message>
    <message>
        <source>Now $R = {R}$ with the extra input, $\gamma = {gamma}$ and $k \le {bound}$. It takes {updates}. So centre your data.
The proof used only dot products of points. Next, so will the algorithm.</source>
        <translation>现在扩充向量的 $R = {R}$，$\gamma = {gamma}$，$k \le {bound}$，实际更新 {updates} 次。所以要先中心化。
证明只用到了内积。下一章让算法也只用内积。</translation>
    </message>
    <message>
        <source>4  The dual form</source>
        <translation>4  对偶形式</translation>
    </message>
    <message>
        <source>The weights are made of points</source>
        <translation>权值是实例的线性组合</translation>
    </message>
    <message>
        <source>From zero, $w$ only ever gains or loses a point. So it is enough to count how often each was used.</source>
        <translation>从零出发，$w$ 每次只是加上或减去一个实例。记下每个实例用过几次就够了。</translation>
    </message>
    <message>
        <source>One number for each point</source>
        <translation>每个实例一个系数</translation>
    </message>
    <message>
        <source>Let $\alpha_i = n_i\eta$, where $n_i$ counts the updates on $x_i$. A point is drawn larger as it grows.
Then $w = \sum \alpha_i y_i x_i$ and $b = \sum \alpha_i y_i$. Here $\alpha = {alpha}$, so $w = {w}$.</source>
        <translation>令 $\alpha_i = n_i\eta$，$n_i$ 是 $x_i$ 引起更新的次数；$\alpha_i$ 越大，点画得越大。
于是 $w = \sum \alpha_i y_i x_i$，$b = \sum \alpha_i y_i$。此时 $\alpha = {alpha}$，$w = {w}$。</translation>
    </message>
    <message>
        <source>The test needs no weights</source>
        <translation>检验时用不着权值</translation>
    </message>
    <message>
        <source>Put that sum in the place of $w$. The point $x_i$ is wrong if

$y_i(\sum_j \alpha_j y_j \, x_j \cdot x_i + b) \le 0$

and then the update is

$\alpha_i \gets \alpha_i + \eta \qquad b \gets b + \eta y_i$</source>
        <translation>把 $w$ 换成这个和式。如果

$y_i(\sum_j \alpha_j y_j \, x_j \cdot x_i + b) \le 0$

那么 $x_i$ 是误分类点，更新为

$\alpha_i \gets \alpha_i + \eta \qquad b \gets b + \eta y_i$</translation>
    </message>
    <message>
        <source>The Gram matrix</source>
        <translation>Gram 矩阵</translation>
    </message>
    <message>
        <source>The points appear only in dot products. Work them all out once: $G_{ij} = x_i \cdot x_j$.
The test of a point reads its column.</source>
        <translation>实例只以内积的形式出现，可以预先算好：$G_{ij} = x_i \cdot x_j$。
检验哪个点，就查哪一列。</translation>
    </message>
    <message>
        <source>Example 2.2</source>
        <translation>例 2.2</translation>
    </message>
    <message>
        <source>The same points as before. Each update adds $\eta$ to one $\alpha_i$.</source>
        <translation>还是那三个点。
每更新一次，就有一个 $\alpha_i$ 增加 $\eta$。</translation>
    </message>
    <message>
        <source>The same line, step for step</source>
        <translation>与原始形式步步对应</translation>
    </message>
    <message>
        <source>$\alpha = {alpha}$ gives $w = {w}$ and $b = {b}$ again.
The second point was never used, so it has no say.</source>
        <translation>$\alpha = {alpha}$，同样得到 $w = {w}$，$b = {b}$。
第二个点从未引起更新，对结果没有影响。</translation>
    </message>
    <message>
        <source>What each form costs</source>
        <translation>两种形式的代价</translation>
    </message>
    <message>
        <source>With $N$ points of $n$ features:

**Primal:** $n$ products for a test, and $n$ numbers to keep.
**Dual:** up to $N$ products for a test, and $N^2$ numbers in $G$.

The dual form pays when features far outnumber points.</source>
        <translation>设有 $N$ 个实例，每个有 $n$ 个特征：

**原始形式：**每次检验做 $n$ 次乘法，存 $n$ 个数。
**对偶形式：**每次检验至多 $N$ 次乘法，$G$ 有 $N^2$ 个数。

特征远多于实例时，对偶形式才划算。</translation>
    </message>
    <message>
        <source>Here $\alpha = {alpha}$. Read the points off the grid, and work out $w$ and $b$.</source>
        <translation>已知 $\alpha = {alpha}$。请从网格读出各点的坐标，求出 $w$ 和 $b$。</translation>
    </message>
    <message>
        <source>$w = \sum \alpha_i y_i x_i = {w}$ and $b = \sum \alpha_i y_i = {b}$.
The dual form will pay off next, where no line will do.</source>
        <translation>$w = \sum \alpha_i y_i x_i = {w}$，$b = \sum \alpha_i y_i = {b}$。
下一章遇到线性不可分的数据，对偶形式就派上用场了。</translation>
    </message>
    <message>
        <source>5  When no line will do</source>
        <translation>5  线性不可分时</translation>
    </message>
    <message>
        <source>XOR</source>
        <translation>异或</translation>
    </message>
    <message>
        <source>XOR is true at two opposite corners.
The diagonals are the hulls, and they cross. So no line separates the classes.</source>
        <translation>“异或”在一对对角上为真。两条对角线相交，
所以没有直线能把两类点分开。</translation>
    </message>
    <message>
        <source>The run goes round for ever</source>
        <translation>迭代永远在兜圈子</translation>
    </message>
    <message>
        <source>Watch the table. The weights come back to the start, and then it all repeats.</source>
        <translation>看表：权值回到了初值，此后周而复始，永不收敛。</translation>
    </message>
    <message>
        <source>Accept only what helps?</source>
        <translation>只接受有益的更新？</translation>
    </message>
    <message>
        <source>Real labels are noisy. A **greedy** run refuses any update that does not lower the count.
It is stuck at once, with {mistakes} mistakes.</source>
        <translation>真实的标记常有噪声。**贪心**的做法是：误分类点不减少就不更新。
结果一步就卡住了，还剩 {mistakes} 个误分类点。</translation>
    </message>
    <message>
        <source>Keep the best in your pocket</source>
        <translation>把最好的放进口袋</translation>
    </message>
    <message>
        <source>The **pocket** algorithm makes every update, and keeps a copy of the best line so far.
That is now the line of step {pocket_step}.</source>
        <translation>**口袋算法**照常更新，同时保存迄今最好的直线。
目前口袋里是第 {pocket_step} 步的直线。</translation>
    </message>
    <message>
        <source>A ring round the other class</source>
        <translation>一类围着另一类</translation>
    </message>
    <message>
        <source>No noise here, and still no line will do. What tells the classes apart
is the distance from the centre.</source>
        <translation>这里没有噪声，却仍然线性不可分。
真正区分两类的，是到中心的距离。</translation>
    </message>
    <message>
        <source>Lift the points, and a plane is enough</source>
        <translation>把点抬起来，一个平面就够了</translation>
    </message>
    <message>
        <source>Give each point a height. A flat plane now separates them,
and seen from above its cut is a circle.</source>
        <translation>给每个点一个高度，平面就能把它们分开；
从上往下看，截线是一个圆。</translation>
    </message>
    <message>
        <source>XOR, lifted</source>
        <translation>把异或也抬起来</translation>
    </message>
    <message>
        <source>Write the inputs as $\pm 1$, and take their product as the height. One diagonal rises
above the other, and the same perceptron needs {updates} updates.</source>
        <translation>把输入记作 $\pm 1$，以两者的乘积为高度，一条对角线就高过了另一条。
还是原来的感知机，更新 {updates} 次即收敛。</translation>
    </message>
    <message>
        <source>A kernel lifts for free</source>
        <translation>核函数：不必真的去抬</translation>
    </message>
    <message>
        <source>The dual form needs only dot products, and $K(x, z) = (x \cdot z + 1)^2$ is that of lifted points.
After {updates} updates, the boundary bends round XOR.</source>
        <translation>对偶形式只用内积，而 $K(x, z) = (x \cdot z + 1)^2$ 正是抬高以后的内积。
更新 {updates} 次后，弯曲的边界分开了异或。</translation>
    </message>
    <message>
        <source>Or let neurons make the features</source>
        <translation>也可以让神经元来造特征</translation>
    </message>
    <message>
        <source>One neuron says OR (run A), and one says NAND (run B). A third takes their AND,
the strip between them. That is two layers, and the way on to neural networks.</source>
        <translation>一个神经元算“或”（方案 A），一个算“与非”（方案 B），两者都为真的带形就是异或，
再用一个神经元取“与”即可。两层结构，由此通向神经网络。</translation>
    </message>
    <message>
        <source>The positive points lie in an upright band. Which one feature would you add?</source>
        <translation>正实例落在一条竖直的带形里。添加哪一个特征就能分开？</translation>
    </message>
    <message>
        <source>The square of the first feature: a cut at one height is two upright lines.
Last of all: where many lines would do, which is best?</source>
        <translation>添加第一个特征的平方：在某个高度一切，得到两条竖直线。
最后一章要问：可用的直线很多时，哪一条最好？</translation>
    </message>
    <message>
        <source>6  Relatives</source>
        <translation>6  感知机的近亲</translation>
    </message>
    <message>
        <source>The last line is a matter of luck</source>
        <translation>最后一条直线全凭运气</translation>
    </message>
    <message>
        <source>One stray point throws the line away each time it comes round.
Logistic regression weighs all points at once, and stays put.</source>
        <translation>一个离群点，每轮到它就把直线甩开。
逻辑斯谛回归同时权衡所有的点，所以是稳定的。</translation>
    </message>
    <message>
        <source>Average them all</source>
        <translation>把它们平均起来</translation>
    </message>
    <message>
        <source>Answer with the mean of the weights after every visit.
The current line jumps, and the average settles.</source>
        <translation>把每次检验后的权值取平均，作为最终结果。
当前的直线跳来跳去，平均的直线渐渐稳定。</translation>
    </message>
    <message>
        <source>The first line that works, or the best?</source>
        <translation>够用的直线，还是最好的？</translation>
    </message>
    <message>
        <source>The perceptron stops at the first line that works.
A support vector machine looks for the one in the widest gap.</source>
        <translation>感知机找到一条能分开的直线就停下。
支持向量机要找的，是位于最宽空隙正中的那一条。</translation>
    </message>
    <message>
        <source>Ask for some room</source>
        <translation>要求留出余地</translation>
    </message>
    <message>
        <source>Run A also updates on points that are right, but only just. It takes {updates} updates
where the plain run B takes {B.updates}, and it ends further from the points.</source>
        <translation>方案 A 对勉强分对的点也做更新，共 {updates} 次；
普通的方案 B 是 {B.updates} 次。A 的直线离各点更远。</translation>
    </message>
    <message>
        <source>One loss among several</source>
        <translation>损失函数不止一种</translation>
    </message>
    <message>
        <source>The perceptron ignores a point once it is right. The hinge pulls on until there is room,
and the logistic loss never quite lets go.</source>
        <translation>一个点只要分对了，感知机就不再理它；合页损失要等留出余地才罢手；
逻辑斯谛损失则永远有一点拉力。</translation>
    </message>
    <message>
        <source>Adaline aims at the label</source>
        <translation>Adaline 让得分逼近类别</translation>
    </message>
    <message>
        <source>Drop the sign, and shrink the squared error: $w \gets w + \eta(y - s)\point{x}$ for the score $s$.</source>
        <translation>去掉符号函数，减小平方误差：$w \gets w + \eta(y - s)\point{x}$，其中 $s$ 是得分。</translation>
    </message>
    <message>
        <source>Several classes</source>
        <translation>多类分类</translation>
    </message>
    <message>
        <source>Each class has its own weights, and the highest score wins. On a mistake, the true class rises and the winner falls.</source>
        <translation>每一类有自己的权值，得分最高者胜出。分错时，调高真实类别的权值，调低胜出者的权值。</translation>
    </message>
    <message>
        <source>A picture is a point too</source>
        <translation>图像也是一个点</translation>
    </message>
    <message>
        <source>Each pixel is a feature, so the weights are a picture as well.
An update adds one picture to another.</source>
        <translation>每个像素是一个特征，所以权值也是一幅图。
一次更新，就是把两幅图相加。</translation>
    </message>
    <message>
        <source>What it has learned</source>
        <translation>它学到了什么</translation>
    </message>
    <message>
        <source>After {updates} updates every letter is right. Each class looks for its own strokes,
and counts those of the others against it.</source>
        <translation>更新 {updates} 次后，所有字母都分对了。
每一类给自己的笔画加分，给别人的笔画减分。</translation>
    </message>
    <message>
        <source>Why your program may disagree</source>
        <translation>程序的结果为什么可能不同</translation>
    </message>
    <message>
        <source>By hand, with $\eta = {rate}$, the run takes {updates} updates. Run B is in doubles, and stops after {B.updates}:
a margin of exactly $0$ was rounded to just above it, and the point passed.</source>
        <translation>取 $\eta = {rate}$，手算要更新 {updates} 次。方案 B 用双精度浮点数，{B.updates} 次就停了：
一个恰好为 $0$ 的得分因舍入而略大于零，这个点就被放过了。</translation>
    </message>
    <message>
        <source>Your labels are noisy, and you have time for only a few passes.

Which will you trust on new points: the last line, or the average? Why?</source>
        <translation>标记有噪声，而你只来得及迭代几轮。

预测新的点时，你信最后一条直线，还是信平均的直线？为什么？</translation>
    </message>
    <message>
        <source>The average: it remembers every mistake, and not just the last.
Now close this window, and try it on points of your own.</source>
        <translation>信平均的直线。最后一条只迁就最后一个误分类点，平均则记住了全部。
现在关掉这个窗口，用你自己的点试一试吧。</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>--degree needs --kernel poly</source>
        <translation>--degree 需要 --kernel poly</translation>
    </message>
    <message>
        <source>--sigma needs --kernel rbf</source>
        <translation>--sigma 需要 --kernel rbf</translation>
    </message>
    <message>
        <source>give either a FILE or --lesson</source>
        <translation>请给出 FILE 或 --lesson 其中之一</translation>
    </message>
    <message>
        <source>%1 must be one of: %2</source>
        <translation>%1 必须是以下之一：%2</translation>
    </message>
    <message>
        <source>%1 is an input, and would be overwritten</source>
        <translation>%1 是输入文件，不能被覆盖</translation>
    </message>
    <message>
        <source>a test set needs a label column</source>
        <translation>测试集需要有标签列</translation>
    </message>
    <message>
        <source>%1. See --help</source>
        <translation>%1。请参阅 --help</translation>
    </message>
    <message>
        <source>the command comes first, before its file and options</source>
        <translation>命令应写在最前面，位于文件和选项之前</translation>
    </message>
    <message>
        <source>the number of runs must be from 1 to 1,000,000</source>
        <translation>训练次数必须在 1 到 1,000,000 之间</translation>
    </message>
    <message>
        <source>more than 2,000,000 points, which is the limit</source>
        <translation>超过了 2,000,000 个点的上限</translation>
    </message>
    <message>
        <source>more than 1,000 features, which is the limit</source>
        <translation>超过了 1,000 个特征的上限</translation>
    </message>
    <message>
        <source>more than 50 million cells, which is the limit</source>
        <translation>超过了 5000 万个单元格的上限</translation>
    </message>
    <message>
        <source>a coordinate must be 0 or have a magnitude from 1e-100 to 1e100</source>
        <translation>坐标必须为 0，或绝对值在 1e-100 到 1e100 之间</translation>
    </message>
    <message>
        <source>the number of points must be from 2 to 2,000,000</source>
        <translation>点数必须在 2 到 2,000,000 之间</translation>
    </message>
    <message>
        <source>the margin must be from 0 to 3</source>
        <translation>到直线的最小距离须在 0 到 3 之间</translation>
    </message>
    <message>
        <source>the noise must be from 0 to 1</source>
        <translation>噪声比例必须在 0 到 1 之间</translation>
    </message>
    <message>
        <source>there is no column “%1”</source>
        <translation>没有“%1”这一列</translation>
    </message>
    <message>
        <source>line %1, column %2: “%3” is not a number</source>
        <translation>第 %1 行，列 %2：“%3”不是数字</translation>
    </message>
    <message>
        <source>the label column, %1, is empty</source>
        <translation>标签列 %1 是空的</translation>
    </message>
    <message>
        <source>column %1 has no class “%2” (there are %3)</source>
        <translation>列 %1 中没有类别“%2”（现有 %3）</translation>
    </message>
    <message>
        <source>the two classes must differ</source>
        <translation>两个类别不能相同</translation>
    </message>
    <message>
        <source>there is only one column; a point needs coordinates and a label</source>
        <translation>只有一列；每个点都需要坐标和标签</translation>
    </message>
    <message>
        <source>column %1 is the label, so it cannot be a feature too</source>
        <translation>列 %1 是标签，不能同时作为特征</translation>
    </message>
    <message>
        <source>there is no column of numbers besides the label</source>
        <translation>除标签外没有数字列</translation>
    </message>
    <message>
        <source>Line %1 was taken as a title and left out.</source>
        <translation>第 %1 行被视为标题，未读入。</translation>
    </message>
    <message>
        <source>line %1: a quote is opened and never closed</source>
        <translation>第 %1 行：引号没有闭合</translation>
    </message>
    <message>
        <source>line %1, column %2: a number must be 0 or have a magnitude from 1e-100 to 1e100</source>
        <translation>第 %1 行，列 %2：数字必须为 0，或绝对值在 1e-100 到 1e100 之间</translation>
    </message>
    <message>
        <source>Rows skipped for a gap: %1 (the first on line %2).</source>
        <translation>因缺失值跳过的行数：%1（最早在第 %2 行）。</translation>
    </message>
    <message>
        <source>line %1: expected %2 cells, found %3</source>
        <translation>第 %1 行：应有 %2 个单元格，实际有 %3 个</translation>
    </message>
    <message>
        <source>there are no rows of numbers</source>
        <translation>没有数字行</translation>
    </message>
    <message>
        <source>the number of exercises must be from 1 to 200</source>
        <translation>习题数必须在 1 到 200 之间</translation>
    </message>
    <message>
        <source>no short exercises were found for these settings</source>
        <translation>在这些设置下找不到简短的习题</translation>
    </message>
    <message>
        <source>line %1: “%2” is not a number</source>
        <translation>第 %1 行：“%2”不是数字</translation>
    </message>
    <message>
        <source>the limit on updates can be at most 10,000,000</source>
        <translation>更新次数上限最多为 10,000,000</translation>
    </message>
    <message>
        <source>a kernel needs the dual form</source>
        <translation>核函数需要对偶形式</translation>
    </message>
    <message>
        <source>the degree must be from 1 to 10</source>
        <translation>次数必须在 1 到 10 之间</translation>
    </message>
    <message>
        <source>σ must be from 1e-100 to 1e100</source>
        <translation>σ 必须在 1e-100 到 1e100 之间</translation>
    </message>
    <message>
        <source>update %1: there is no point %2</source>
        <translation>第 %1 次更新：没有点 %2</translation>
    </message>
    <message>
        <source>update %1: point %2 would not lower the number of mistakes</source>
        <translation>第 %1 次更新：点 %2 不能减少误分类数</translation>
    </message>
    <message>
        <source>update %1: point %2 is already classified correctly</source>
        <translation>第 %1 次更新：点 %2 已被正确分类</translation>
    </message>
    <message>
        <source>the file has not been read</source>
        <translation>文件尚未读入</translation>
    </message>
    <message>
        <source>this figure cannot be drawn. %1</source>
        <translation>无法绘制这幅图。%1</translation>
    </message>
    <message>
        <source>a worksheet&apos;s name must end in .pdf</source>
        <translation>习题的文件名必须以 .pdf 结尾</translation>
    </message>
    <message>
        <source>there is no encoding called “%1”</source>
        <translation>没有名为“%1”的编码</translation>
    </message>
    <message>
        <source>this is not a file of the format “%1”</source>
        <translation>这不是“%1”格式的文件</translation>
    </message>
    <message>
        <source>this file has format version %1, from a newer Perceptron Lab. Update the program to open it</source>
        <translation>此文件的格式版本为 %1，来自更新的 Perceptron Lab。请升级程序后再打开</translation>
    </message>
    <message>
        <source>“%1” is missing or has a value that is not allowed</source>
        <translation>“%1”缺失，或取值不合法</translation>
    </message>
    <message>
        <source>%1: “%2” is not a plain number</source>
        <translation>%1：“%2”不是普通的数字</translation>
    </message>
    <message>
        <source>%1: a number must be 0 or have a magnitude from 1e-100 to 1e100</source>
        <translation>%1：数字必须为 0，或绝对值在 1e-100 到 1e100 之间</translation>
    </message>
    <message>
        <source>%1: expected %2 numbers, found %3</source>
        <translation>%1：应有 %2 个数，实际有 %3 个</translation>
    </message>
    <message>
        <source>give either --test or --test-share</source>
        <translation>--test 和 --test-share 只能选一个</translation>
    </message>
    <message>
        <source>%1 needs %2</source>
        <translation>%1 需要与 %2 一起使用</translation>
    </message>
    <message>
        <source>a number must be finite</source>
        <translation>数值必须是有限的</translation>
    </message>
    <message>
        <source>line %1: this is not valid JSON</source>
        <translation>第 %1 行：不是有效的 JSON</translation>
    </message>
    <message>
        <source>more than one column could be the label: %1</source>
        <translation>不止一列可能是标签：%1</translation>
    </message>
    <message>
        <source>line %1, column %2: “%3” is a third class (there are %4)</source>
        <translation>第 %1 行，列 %2：“%3”是第三个类别（现有 %4）</translation>
    </message>
    <message>
        <source>line %1 could be a header or a point</source>
        <translation>第 %1 行既可能是表头，也可能是数据</translation>
    </message>
    <message>
        <source>line %1: an attribute needs a name, and a numeric, nominal, string or date type</source>
        <translation>第 %1 行：属性需要名称，类型须为 numeric、nominal、string 或 date</translation>
    </message>
    <message>
        <source>line %1, column %2: “%3” is not among the declared values</source>
        <translation>第 %1 行，列 %2：“%3”不在声明的取值之中</translation>
    </message>
    <message>
        <source>Rows whose weight is not used: %1 (the first on line %2).</source>
        <translation>权值未被采用的行数：%1（最早在第 %2 行）。</translation>
    </message>
    <message>
        <source>Rows commented out: %1 (the first on line %2).</source>
        <translation>被注释掉的行数：%1（最早在第 %2 行）。</translation>
    </message>
    <message>
        <source>this is not a text table</source>
        <translation>这不是文本表格</translation>
    </message>
    <message>
        <source>Lines outside the table, left out: %1 (the first is line %2).</source>
        <translation>表格之外未读入的行数：%1（最早在第 %2 行）。</translation>
    </message>
    <message>
        <source>line %1: the cells do not line up with the header</source>
        <translation>第 %1 行：单元格与表头没有对齐</translation>
    </message>
    <message>
        <source>line %1: expected a point such as “(3, 3), +1”</source>
        <translation>第 %1 行：应为形如“(3, 3), +1”的点</translation>
    </message>
    <message>
        <source>no column matches %1 (there are %2)</source>
        <translation>找不到与 %1 对应的列（现有 %2）</translation>
    </message>
    <message>
        <source>the features could be the columns %1, or %2</source>
        <translation>特征既可能是列 %1，也可能是列 %2</translation>
    </message>
    <message>
        <source>the %1 columns do not match the features %2, with or without a label</source>
        <translation>无论是否含标签，这 %1 列都与特征 %2 对不上</translation>
    </message>
    <message>
        <source>column %1 could be row numbers or a feature</source>
        <translation>列 %1 既可能是行号，也可能是特征</translation>
    </message>
    <message>
        <source>line %1, column %2: the mark in “%3” could be a decimal mark or a thousands separator</source>
        <translation>第 %1 行，列 %2：“%3”中的符号既可能是小数点，也可能是千位分隔符</translation>
    </message>
    <message>
        <source>The label is column %1.</source>
        <translation>标签取自列 %1。</translation>
    </message>
    <message>
        <source>The label is column %1, in which no row has the class %2.</source>
        <translation>标签取自列 %1，其中没有一行属于类别 %2。</translation>
    </message>
    <message>
        <source>The label is column %1, in which every row has the class %2.</source>
        <translation>标签取自列 %1，其中每一行都属于类别 %2。</translation>
    </message>
    <message>
        <source>The label is column %1: %2 is +1, and the rest (%3) is −1.</source>
        <translation>标签取自列 %1：%2 为 +1，其余（%3）为 −1。</translation>
    </message>
    <message>
        <source>The label is column %1: %2 is +1, and %3 is −1.</source>
        <translation>标签取自列 %1：%2 为 +1，%3 为 −1。</translation>
    </message>
    <message>
        <source>Rows of other classes, left out: %1 (%2).</source>
        <translation>属于其他类别而未读入的行数：%1（%2）。</translation>
    </message>
    <message>
        <source>Columns left out: %1.</source>
        <translation>未使用的列：%1。</translation>
    </message>
    <message>
        <source>the run has no such step: %1</source>
        <translation>训练过程中没有第 %1 步</translation>
    </message>
    <message>
        <source>expected %1 numbers, found %2</source>
        <translation>应有 %1 个数，实际有 %2 个</translation>
    </message>
    <message>
        <source>choose the column for %1</source>
        <translation>请选择与 %1 对应的列</translation>
    </message>
    <message>
        <source>only a workbook has sheets</source>
        <translation>只有工作簿才有工作表</translation>
    </message>
    <message>
        <source>the scene would be larger than %1 MiB, and could not be opened again. Try File → Forget the unused columns</source>
        <translation>场景将超过 %1 MiB，保存后无法再打开。可以试试“文件 → 丢弃未使用的列”</translation>
    </message>
    <message>
        <source>more than one sheet has numbers: %1</source>
        <translation>不止一张工作表含有数据：%1</translation>
    </message>
    <message>
        <source>there is no sheet “%1” (there are %2)</source>
        <translation>没有工作表“%1”（现有 %2）</translation>
    </message>
    <message>
        <source>this workbook is damaged, or has a password</source>
        <translation>工作簿已损坏，或设有密码</translation>
    </message>
    <message>
        <source>it unpacks to more than %1 MiB, which is the limit</source>
        <translation>解压后超过 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>no row of column %1 has the class “%2”, which is %4 (there are %3)</source>
        <translation>第 %1 列中没有一行属于类别“%2”，即 %4（现有 %3）</translation>
    </message>
    <message>
        <source>Rows whose first word begins with #, and which are used: %1 (the first on line %2).</source>
        <translation>首词以 # 开头且已被使用的行：%1（第一处在第 %2 行）。</translation>
    </message>
    <message>
        <source>Column %1 counts up as row numbers do, and is used as a feature.</source>
        <translation>列 %1 像行号一样递增，但仍被用作特征。</translation>
    </message>
    <message>
        <source>there is no such algorithm</source>
        <translation>没有这种算法</translation>
    </message>
    <message>
        <source>the dual form does not describe this run</source>
        <translation>对偶形式无法描述这次训练</translation>
    </message>
    <message>
        <source>there are no points to train on</source>
        <translation>没有可供训练的点</translation>
    </message>
    <message>
        <source>give either a FILE or --new-points</source>
        <translation>FILE 与 --new-points 须二选一</translation>
    </message>
    <message>
        <source>only a learned bias has an input x₀</source>
        <translation>只有参与学习的偏置才有输入 x₀</translation>
    </message>
    <message>
        <source>x₀ must have a magnitude from 1e-100 to 1e100</source>
        <translation>x₀ 的绝对值须在 1e-100 到 1e100 之间</translation>
    </message>
    <message>
        <source>the run has no such visit: %1</source>
        <translation>本次训练没有这次访问：%1</translation>
    </message>
    <message>
        <source>line %1: “%2” has too many or too few numbers</source>
        <translation>第 %1 行文字：“%2”中的数过多或过少</translation>
    </message>
    <message>
        <source>The label is column %1, with %2 classes: %3.</source>
        <translation>标签是列 %1，共 %2 类：%3。</translation>
    </message>
    <message>
        <source>slide %1: %2</source>
        <translation>第 %1 张幻灯片：%2</translation>
    </message>
    <message>
        <source>%1 must look like 1920x1080, 8.5x6cm or 3.3x2.5in</source>
        <translation>%1 应写成 1920x1080、8.5x6cm 或 3.3x2.5in 的形式</translation>
    </message>
    <message>
        <source>each side of a figure on paper must be from 4 to 100 cm</source>
        <translation>论文插图的边长须在 4 到 100 厘米之间</translation>
    </message>
    <message>
        <source>this %1 text is damaged: it has invalid characters</source>
        <translation>此 %1 文本已损坏：其中含有无效字符</translation>
    </message>
    <message>
        <source>this is not %1 text. It is a binary file, or else it needs %2 UTF-16LE</source>
        <translation>这不是 %1 文本。它是二进制文件，或者需要指定 %2 UTF-16LE</translation>
    </message>
    <message>
        <source>this is not %1 text. Name its encoding (for Chinese Windows: %2 GB18030), or save it as UTF-8</source>
        <translation>这不是 %1 文本。请指定其编码（中文 Windows 请用 %2 GB18030），或另存为 UTF-8</translation>
    </message>
    <message>
        <source>the file&apos;s format is %1, not plain text. Copy the table into a text file</source>
        <translation>文件格式为 %1，不是纯文本。请将表格复制到文本文件中</translation>
    </message>
    <message>
        <source>this %1 file has a password. Save a copy without it</source>
        <translation>此 %1 文件设有密码。请另存一份不带密码的副本</translation>
    </message>
    <message>
        <source>this is an archive (%1). Extract its files first</source>
        <translation>这是压缩包（%1）。请先解压其中的文件</translation>
    </message>
    <message>
        <source>this is an image (%1), not text. Type the table into a text file</source>
        <translation>这是图片（%1），不是文本。请将表格录入文本文件</translation>
    </message>
    <message>
        <source>the file&apos;s format is %1, which is not supported. Save the table as CSV</source>
        <translation>不支持 %1 格式的文件。请将表格另存为 CSV</translation>
    </message>
    <message>
        <source>--step must be at most %1, the last step of the run</source>
        <translation>--step 最大为 %1，即本次运行的最后一步</translation>
    </message>
    <message>
        <source>--language is given twice, with different values</source>
        <translation>--language 给出了两次，且取值不同</translation>
    </message>
    <message>
        <source>%1 does not apply: %2</source>
        <translation>%1 不适用：%2</translation>
    </message>
    <message>
        <source>%1 must not be empty</source>
        <translation>%1 不能为空</translation>
    </message>
    <message>
        <source>--arithmetic exact does not apply: the algorithm %1 is defined in floating point</source>
        <translation>--arithmetic exact 不适用：算法 %1 按浮点运算定义</translation>
    </message>
    <message>
        <source>there are no features: besides the label, the only numbers are row numbers, identifiers, dates or categories (%1)</source>
        <translation>没有特征：除标签外，仅有的数值是行号、编号、日期或类别（%1）</translation>
    </message>
    <message>
        <source>Hidden rows, read like the visible ones: %1 (the first on line %2).</source>
        <translation>与可见行一同读入的隐藏行数：%1（最早在第 %2 行）。</translation>
    </message>
    <message>
        <source>Hidden columns, read like the visible ones: %1.</source>
        <translation>与可见列一同读入的隐藏列：%1。</translation>
    </message>
    <message>
        <source>the formulas have no saved results. Recalculate the workbook in a spreadsheet, and save it again</source>
        <translation>公式没有保存计算结果。请在电子表格软件中重新计算并保存该工作簿</translation>
    </message>
    <message>
        <source>line %1, column %2: a formula has no saved result. Recalculate the workbook in a spreadsheet and save it, or choose other columns</source>
        <translation>第 %1 行，列 %2：公式没有保存计算结果。请在电子表格软件中重新计算并保存该工作簿，或改选其他列</translation>
    </message>
    <message>
        <source>this is a nested JSON or Python list. Write one point on each line, such as “[3, 3, 1]”</source>
        <translation>这是嵌套的 JSON 或 Python 列表。请每行写一个点，例如“[3, 3, 1]”</translation>
    </message>
    <message>
        <source>the averaged and voted perceptrons are always computed exactly</source>
        <translation>平均感知机和投票感知机总是精确计算</translation>
    </message>
    <message>
        <source>“%1” is not a worksheet option. Type the options as the worksheet prints them</source>
        <translation>“%1”不是习题纸的选项。请按习题纸上印出的选项输入</translation>
    </message>
    <message>
        <source>line %1: “%2” may be a negative number in accounting format. Write it with its sign</source>
        <translation>第 %1 行：“%2”可能是会计格式的负数，请写出正负号</translation>
    </message>
    <message>
        <source>the file&apos;s name must end in %1</source>
        <translation>文件扩展名须为 %1</translation>
    </message>
    <message>
        <source>the output format for slides must be .pdf or .html</source>
        <translation>幻灯片的输出格式必须是 .pdf 或 .html</translation>
    </message>
    <message>
        <source>there are no answers to grade: give one or more answer files, or a directory that contains them</source>
        <translation>没有可批改的答案：请给出一个或多个答案文件，或存放它们的目录</translation>
    </message>
    <message>
        <source>no display is available for the window. Commands run without a display: see --help</source>
        <translation>没有可用于窗口的显示器。各命令无需显示器即可运行：请参阅 --help</translation>
    </message>
    <message>
        <source>a random target requires one linear boundary, which kernel, voted and multiclass models lack</source>
        <translation>随机目标实验需要单一的线性边界，而核、投票和多分类模型没有这样的边界</translation>
    </message>
    <message>
        <source>all points must have the same number of features, and a label of 1, -1 or a class index</source>
        <translation>所有点的特征数必须相同，且标签须为 1、-1 或类别序号</translation>
    </message>
    <message>
        <source>expected 2 to 100 classes, found %1</source>
        <translation>类别数须在 2 到 100 之间，实际为 %1</translation>
    </message>
    <message>
        <source>expected %1 features, found %2</source>
        <translation>应有 %1 个特征，实际有 %2 个</translation>
    </message>
    <message>
        <source>the two datasets have different numbers of classes</source>
        <translation>两个数据集的类别数不同</translation>
    </message>
    <message>
        <source>expected two classes with the labels 1 and -1, found a multiclass dataset</source>
        <translation>需要二分类标签，但数据集是多分类的</translation>
    </message>
    <message>
        <source>derived features require 2 input features, found %1</source>
        <translation>派生特征需要 2 个输入特征，实际有 %1 个</translation>
    </message>
    <message>
        <source>the test fraction must be between 0 and 1</source>
        <translation>测试集比例必须在 0 和 1 之间</translation>
    </message>
    <message>
        <source>the test fraction would hold out %1 of %2 points, which leaves one set empty</source>
        <translation>按此测试集比例将从 %2 个点中留出 %1 个，训练集或测试集会为空</translation>
    </message>
    <message>
        <source>a multiclass classifier has one score per class, not a single score</source>
        <translation>多分类器的每个类别各有一个得分，没有单一得分</translation>
    </message>
    <message>
        <source>a number cannot be divided by zero</source>
        <translation>除数不能为零</translation>
    </message>
    <message>
        <source>the table is transposed. Each point must be a row, and each feature a column</source>
        <translation>这张表的行列颠倒了。每个点应占一行，每个特征应占一列</translation>
    </message>
    <message>
        <source>no label column was found: column %1 has continuous values (%2)</source>
        <translation>没有找到标签列：列 %1 中是连续值（%2）</translation>
    </message>
    <message>
        <source>the positive class is required unless there are exactly two classes</source>
        <translation>类别不是恰好两个时，必须指定正类</translation>
    </message>
    <message>
        <source>a multiclass problem has no positive or negative class</source>
        <translation>多类分类问题不能指定正类或负类</translation>
    </message>
    <message>
        <source>column %1 has the class “%2”, which is not a training class (%3)</source>
        <translation>列 %1 中的类别“%2”不在训练集的类别（%3）之中</translation>
    </message>
    <message>
        <source>more than one column is named “%1”. Use the column number</source>
        <translation>不止一列名为“%1”，请改用列号</translation>
    </message>
    <message>
        <source>expected 2 to 100 classes, but column %1 has the classes %2</source>
        <translation>类别数须在 2 到 100 之间，而列 %1 的类别为 %2</translation>
    </message>
    <message>
        <source>line %1: a sparse row must be “{index value, …}”, with ascending indices from 0 to %2</source>
        <translation>第 %1 行：稀疏行应写作“{下标 值, …}”，下标在 0 到 %2 之间且递增</translation>
    </message>
    <message>
        <source>the separator must be a tab, semicolon, comma, space or “|”</source>
        <translation>分隔符只能是制表符、分号、逗号、空格或“|”</translation>
    </message>
    <message>
        <source>line %1: “%2” is not an index:value pair, or repeats an index</source>
        <translation>第 %1 行：“%2”不是“下标:数值”对，或下标重复</translation>
    </message>
    <message>
        <source>line %1: a second table begins here. A file can have only one</source>
        <translation>第 %1 行：第二张表从这里开始。每个文件只能有一张表</translation>
    </message>
    <message>
        <source>line %1: pandas truncated this table. Save the whole table with to_csv</source>
        <translation>第 %1 行：pandas 省略了这张表的一部分。请用 to_csv 保存整张表</translation>
    </message>
    <message>
        <source>line %1: the header has %2 names for %3 columns. Add the missing column name</source>
        <translation>第 %1 行：表头只有 %2 个列名，数据却有 %3 列。请补上缺少的列名</translation>
    </message>
    <message>
        <source>the indices start from 0 in one LIBSVM file and from 1 in the other</source>
        <translation>两个 LIBSVM 文件的下标一个从 0 开始，一个从 1 开始</translation>
    </message>
    <message>
        <source>expected %1 feature columns, but %2 were specified</source>
        <translation>应有 %1 个特征列，但指定了 %2 个</translation>
    </message>
    <message>
        <source>column %1 mixes numbers and text</source>
        <translation>列 %1 中数字与文字混杂</translation>
    </message>
    <message>
        <source>column %1 is mostly empty, so using it as a feature would skip %2 of the %3 rows</source>
        <translation>列 %1 大多为空，用作特征会跳过 %3 行中的 %2 行</translation>
    </message>
    <message>
        <source>no row has any of the selected classes</source>
        <translation>没有一行属于所选的类别</translation>
    </message>
    <message>
        <source>every row has a missing value in the selected columns</source>
        <translation>所选的列中每一行都有缺失值</translation>
    </message>
    <message>
        <source>worksheets do not support the pocket, averaged, voted, greedy, kernel or multiclass perceptron</source>
        <translation>习题不支持口袋、平均、投票、贪心、核或多分类感知机</translation>
    </message>
    <message>
        <source>a worksheet needs a deterministic sample order: cyclic, first or worst</source>
        <translation>习题需要确定的样本顺序：cyclic、first 或 worst</translation>
    </message>
    <message>
        <source>generated exercises require an integer learning rate η and integer initial weights</source>
        <translation>生成习题要求学习率 η 和初始权值都是整数</translation>
    </message>
    <message>
        <source>a worksheet with a row per sample or epoch is limited to 40 sample visits. Lower the epoch limit, or use fewer points</source>
        <translation>逐点或逐轮列表的习题最多包含 40 次样本检验。请降低轮数上限，或减少点数</translation>
    </message>
    <message>
        <source>a worksheet from your own points requires 1 to 20 points with 2 features, and at most 20 updates. Lower the update limit, or use fewer points</source>
        <translation>用自己的点出题时，需要 1 到 20 个具有 2 个特征的点，且最多 20 次更新。请降低更新次数上限，或减少点数</translation>
    </message>
    <message>
        <source>multiclass training does not support the sample orders batch and worst</source>
        <translation>多类训练不支持 batch 和 worst 样本顺序</translation>
    </message>
    <message>
        <source>the averaged and voted perceptrons require a sample order with epochs: cyclic, shuffled or reshuffled</source>
        <translation>平均感知机和投票感知机需要分轮的样本顺序：cyclic、shuffled 或 reshuffled</translation>
    </message>
    <message>
        <source>the dual form and the greedy variant update on one point at a time, so they do not support batch descent</source>
        <translation>对偶形式和贪心变体每次只用一个点更新，因此不支持批量梯度下降</translation>
    </message>
    <message>
        <source>this algorithm updates on every point, so it does not support the sample orders first and worst</source>
        <translation>该算法在每个点上都更新，因此不支持 first 和 worst 样本顺序</translation>
    </message>
    <message>
        <source>this multiclass rule compares class scores, so it supports neither a minimum margin nor a policy for a score of 0</source>
        <translation>该多类规则比较各类的得分，因此不支持最小函数间隔，也不能设置得分为 0 时的处理方式</translation>
    </message>
    <message>
        <source>multiclass training requires the primal form, with no kernel</source>
        <translation>多类训练只能使用原始形式，不能使用核函数</translation>
    </message>
    <message>
        <source>the dual form starts from α = 0, so the initial weights must be 0</source>
        <translation>对偶形式从 α = 0 出发，因此权值的初值必须为 0</translation>
    </message>
    <message>
        <source>batch descent cannot be combined with manually chosen points: a batch step uses every misclassified point</source>
        <translation>批量梯度下降不能与手动选点同时使用：每一步都使用全部误分类点</translation>
    </message>
    <message>
        <source>a limit on epochs requires a sample order with epochs: cyclic, shuffled or reshuffled</source>
        <translation>轮数上限需要分轮的样本顺序：cyclic、shuffled 或 reshuffled</translation>
    </message>
    <message>
        <source>weight decay requires Adaline, logistic or hinge descent</source>
        <translation>权值衰减只适用于 Adaline、逻辑斯谛损失或合页损失的梯度下降</translation>
    </message>
    <message>
        <source>a learning rate schedule requires Adaline, logistic or hinge descent</source>
        <translation>学习率衰减只适用于 Adaline、逻辑斯谛损失或合页损失的梯度下降</translation>
    </message>
    <message>
        <source>the initial b must be 0 in a model with no bias</source>
        <translation>没有偏置时，b 的初值必须为 0</translation>
    </message>
    <message>
        <source>a multiclass update adds or subtracts ηx, so the update η(y − ŷ)x is not supported</source>
        <translation>多类更新加上或减去 ηx，因此不支持更新式 η(y − ŷ)x</translation>
    </message>
    <message>
        <source>Adaline, logistic and hinge descent follow the gradient of their loss, so the update η(y − ŷ)x is not supported</source>
        <translation>Adaline、逻辑斯谛损失和合页损失的梯度下降沿损失函数的梯度更新，因此不支持更新式 η(y − ŷ)x</translation>
    </message>
    <message>
        <source>this algorithm has a different update condition, so it does not support a minimum margin</source>
        <translation>该算法的更新条件不同，因此不支持最小函数间隔</translation>
    </message>
    <message>
        <source>a custom sample order can be combined only with the cyclic order</source>
        <translation>自定义样本顺序只能与 cyclic 顺序同时使用</translation>
    </message>
    <message>
        <source>a table by sample or by epoch requires a sample order with epochs: cyclic, shuffled or reshuffled</source>
        <translation>按样本或按轮列表需要分轮的样本顺序：cyclic、shuffled 或 reshuffled</translation>
    </message>
    <message>
        <source>a kernel or multiclass model has no single weight vector w</source>
        <translation>核模型和多类模型没有单一的权值向量 w</translation>
    </message>
    <message>
        <source>a multiclass dataset requires a multiclass rule</source>
        <translation>多类数据集需要指定多类规则</translation>
    </message>
    <message>
        <source>a multiclass rule requires a multiclass dataset, but the labels are +1 and −1</source>
        <translation>多类规则需要多类数据集，但当前标签为 +1 和 −1</translation>
    </message>
    <message>
        <source>the initial weights must be %1 numbers: w and then b for each class</source>
        <translation>初值必须是 %1 个数：依次给出每类的 w 和 b</translation>
    </message>
    <message>
        <source>the learning rate η must be from 1e-100 to 1e100</source>
        <translation>学习率 η 必须在 1e-100 到 1e100 之间</translation>
    </message>
    <message>
        <source>the initial weights must be %1 numbers: one weight for each feature, then b</source>
        <translation>初值必须是 %1 个数：每个特征一个权值，最后是 b</translation>
    </message>
    <message>
        <source>each initial weight must be 0 or have a magnitude from 1e-100 to 1e100</source>
        <translation>每个初值必须为 0，或绝对值在 1e-100 到 1e100 之间</translation>
    </message>
    <message>
        <source>the weight decay λ must be 0, or from 1e-100 to 1e100</source>
        <translation>权值衰减系数 λ 必须为 0，或在 1e-100 到 1e100 之间</translation>
    </message>
    <message>
        <source>the limit on epochs must be from 1 to 10,000,000</source>
        <translation>轮数上限必须在 1 到 10,000,000 之间</translation>
    </message>
    <message>
        <source>the minimum margin must be 0, or from 1e-100 to 1e100</source>
        <translation>最小函数间隔必须为 0，或在 1e-100 到 1e100 之间</translation>
    </message>
    <message>
        <source>the number of epochs times the number of points can be at most 100,000,000,000</source>
        <translation>轮数乘以点数最多为 100,000,000,000</translation>
    </message>
    <message>
        <source>a custom sample order must list each of the points 1 to %1 exactly once</source>
        <translation>自定义样本顺序必须把点 1 到 %1 各列出一次</translation>
    </message>
    <message>
        <source>a lecture can have at most %1 slides</source>
        <translation>一份课件最多 %1 张幻灯片</translation>
    </message>
    <message>
        <source>line %1: expected %2 cells, found %3: “%4”</source>
        <translation>第 %1 行文字：应有 %2 个单元格，实际有 %3 个：“%4”</translation>
    </message>
    <message>
        <source>expected %1 column names, one for each column of the table, but found %2</source>
        <translation>应有 %1 个列名（表格每列一个），实际给出了 %2 个</translation>
    </message>
    <message>
        <source>the answer exceeds a size limit: at most 5,000 rows, 100 columns, 20,000 numbers per line and 1,000,000 characters</source>
        <translation>答案超出大小限制：最多 5,000 行、100 列和 1,000,000 个字符，每行最多 20,000 个数</translation>
    </message>
    <message>
        <source>line %1 cannot be parsed as a table row: “%2”</source>
        <translation>第 %1 行文字无法解析为表格的一行：“%2”</translation>
    </message>
    <message>
        <source>line %1 may contain a calculation that cannot be checked against the table: “%2”</source>
        <translation>第 %1 行可能含有无法与表格核对的计算过程：“%2”</translation>
    </message>
    <message>
        <source>%1: the denominator of %2 is 0</source>
        <translation>%1：%2 的分母为 0</translation>
    </message>
    <message>
        <source>%1: %2 has no exact decimal representation. Enter an approximation, such as %3</source>
        <translation>%1：%2 不能写成有限小数。请输入一个近似值，如 %3</translation>
    </message>
    <message>
        <source>%1 must be a fraction that is at least 0 and less than 1, such as 0.2 or 20%</source>
        <translation>%1 必须是不小于 0 且小于 1 的比例，如 0.2 或 20%</translation>
    </message>
    <message>
        <source>%1 must be an integer from %2 to %3</source>
        <translation>%1 必须是 %2 到 %3 之间的整数</translation>
    </message>
    <message>
        <source>the first step, %1, is greater than the last step, %2</source>
        <translation>起始步 %1 大于结束步 %2</translation>
    </message>
    <message>
        <source>the speed must be from 0.1 to 10, but it is %1</source>
        <translation>速度须在 0.1 到 10 之间，但给定值为 %1</translation>
    </message>
    <message>
        <source>each side of an image must be from 16 to 16,384 pixels, but the size is %1</source>
        <translation>图片的每条边必须在 16 到 16,384 像素之间，但尺寸为 %1</translation>
    </message>
    <message>
        <source>the size %1 exceeds the pixel count limit of a GIF, which is 3840x2160</source>
        <translation>尺寸 %1 超过 GIF 的像素数上限 3840x2160</translation>
    </message>
    <message>
        <source>the export exceeds the limit of 1,000 pages; each step of a slide is one page</source>
        <translation>导出内容超过 1,000 页的上限；幻灯片的每一步占一页</translation>
    </message>
    <message>
        <source>the answer key and the worksheet must be different files, but both are %1</source>
        <translation>答案和习题必须是不同的文件，但两者都是 %1</translation>
    </message>
    <message>
        <source>select at least one feature column</source>
        <translation>请至少选择一个特征列</translation>
    </message>
    <message>
        <source>%1 must be +1 or −1, not %2</source>
        <translation>%1 必须是 +1 或 −1，而不是 %2</translation>
    </message>
    <message>
        <source>the classifier and the dataset have different numbers of classes</source>
        <translation>分类器与数据集的类别数不同</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Logistic regression</source>
        <translation>逻辑斯谛回归</translation>
    </message>
    <message>
        <source>This pick rule uses no seed, so all runs are the same. Try --pick random or shuffled.</source>
        <translation>这条选点规则不使用随机种子，所以每次训练都相同。请试试 --pick random 或 shuffled。</translation>
    </message>
    <message>
        <source>There is only one class.</source>
        <translation>只有一个类别。</translation>
    </message>
    <message>
        <source>The language of messages and pictures</source>
        <translation>消息和图片所用的语言</translation>
    </message>
    <message>
        <source>A data file or a saved scene</source>
        <translation>数据文件或已保存的场景</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>The algorithm</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>The learning rate (default 1)</source>
        <translation>学习率（默认为 1）</translation>
    </message>
    <message>
        <source>Which misclassified point is next</source>
        <translation>下一个误分类点的选法</translation>
    </message>
    <message>
        <source>The seed (default 1)</source>
        <translation>随机种子（默认为 1）</translation>
    </message>
    <message>
        <source>Stop after this many updates (default 10,000)</source>
        <translation>更新这么多次后停止（默认为 10,000）</translation>
    </message>
    <message>
        <source>A kernel for the dual form</source>
        <translation>对偶形式所用的核函数</translation>
    </message>
    <message>
        <source>The degree of the poly kernel (default 2)</source>
        <translation>多项式核的次数（默认为 2）</translation>
    </message>
    <message>
        <source>The width of the rbf kernel (default 1)</source>
        <translation>RBF 核的宽度（默认为 1）</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>The features, by name or by number from 1 (default all)</source>
        <translation>特征，用列名或从 1 起的列号（默认为全部）</translation>
    </message>
    <message>
        <source>The label column</source>
        <translation>标签列</translation>
    </message>
    <message>
        <source>The class that is +1</source>
        <translation>作为 +1 的类别</translation>
    </message>
    <message>
        <source>The class that is -1 (default all the rest)</source>
        <translation>作为 -1 的类别（默认为其余全部）</translation>
    </message>
    <message>
        <source>The text encoding, such as GB18030 (default UTF-8)</source>
        <translation>文本编码，例如 GB18030（默认为 UTF-8）</translation>
    </message>
    <message>
        <source>Train, and print the result</source>
        <translation>训练并输出结果</translation>
    </message>
    <message>
        <source>Write the model, for predict</source>
        <translation>保存模型，供 predict 使用</translation>
    </message>
    <message>
        <source>Apply a saved model</source>
        <translation>应用已保存的模型</translation>
    </message>
    <message>
        <source>A model written by train --save</source>
        <translation>由 train --save 写出的模型</translation>
    </message>
    <message>
        <source>Separability, the convergence bound, the widest margin and the logistic fit</source>
        <translation>线性可分性、收敛上界、最宽空隙和逻辑斯谛回归</translation>
    </message>
    <message>
        <source>Repeat a run over many seeds</source>
        <translation>用多个随机种子重复训练</translation>
    </message>
    <message>
        <source>The number of runs</source>
        <translation>训练次数</translation>
    </message>
    <message>
        <source>Write a figure, an animation, a handout or the trace table</source>
        <translation>导出图片、动画、讲义或迭代表</translation>
    </message>
    <message>
        <source>The figure</source>
        <translation>图</translation>
    </message>
    <message>
        <source>One step, or a range for frames, a GIF or a PDF handout</source>
        <translation>某一步；或一个范围，用于逐帧图片、GIF 或 PDF 讲义</translation>
    </message>
    <message>
        <source>The colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>Layers to add, split by commas</source>
        <translation>要添加的图层，用逗号分隔</translation>
    </message>
    <message>
        <source>Run an experiment, for the histograms or for its lines on the canvas</source>
        <translation>进行实验，用于直方图或在画布上画出各条直线</translation>
    </message>
    <message>
        <source>Make a data set</source>
        <translation>生成数据集</translation>
    </message>
    <message>
        <source>The shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>The number of points (default 40)</source>
        <translation>点数（默认为 40）</translation>
    </message>
    <message>
        <source>The least distance to the hidden line (default 0.5)</source>
        <translation>到隐含直线的最小距离（默认为 0.5）</translation>
    </message>
    <message>
        <source>The share of labels to flip</source>
        <translation>翻转标签的比例</translation>
    </message>
    <message>
        <source>The file to write (default standard output)</source>
        <translation>要写出的文件（默认为标准输出）</translation>
    </message>
    <message>
        <source>Write exercises as a PDF, and their answers as another</source>
        <translation>把习题写成一个 PDF，答案写成另一个</translation>
    </message>
    <message>
        <source>The exercises; the answers go to OUT-key.pdf</source>
        <translation>习题；答案写入 OUT-key.pdf</translation>
    </message>
    <message>
        <source>The number of exercises, where there is no FILE (default 4)</source>
        <translation>没有 FILE 时的习题数（默认为 4）</translation>
    </message>
    <message>
        <source>Perceptron Lab: teach and learn the perceptron. With no command it opens the window.</source>
        <translation>Perceptron Lab：感知机的教与学。不带命令时打开窗口。</translation>
    </message>
    <message>
        <source>Start in full screen, for presenting</source>
        <translation>以全屏演示模式启动</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>标准输出</translation>
    </message>
    <message>
        <source>cannot be written (%1)</source>
        <translation>无法写入（%1）</translation>
    </message>
    <message>
        <source>Working… %1%</source>
        <translation>正在计算… %1%</translation>
    </message>
    <message>
        <source>Wrong predictions: %1 of %2.</source>
        <translation>预测错误：%2 个中有 %1 个。</translation>
    </message>
    <message>
        <source>From step %1 the run repeats every %2, for ever.</source>
        <translation>从第 %1 步起，每 %2重复一遍，永不停止。</translation>
    </message>
    <message>
        <source>Brush: drag to paint points. Esc ends it.</source>
        <translation>画笔：拖动以画点。按 Esc 结束。</translation>
    </message>
    <message>
        <source>Eraser: drag over points. Esc ends it.</source>
        <translation>橡皮擦：在点上拖动。按 Esc 结束。</translation>
    </message>
    <message>
        <source>Pick by hand: click a misclassified point. Esc ends it.</source>
        <translation>手动选点：单击一个误分类点。按 Esc 结束。</translation>
    </message>
    <message>
        <source>Drag a start line, or slide this one. Esc ends it.</source>
        <translation>拖出一条初始直线，或平移现有的。按 Esc 结束。</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>画布</translation>
    </message>
    <message>
        <source>Click to place a point.
A right click places the other class.</source>
        <translation>单击放置一个点。
右键单击放置另一类的点。</translation>
    </message>
    <message>
        <source>The canvas shows these features edge-on, so add and change points in the Points tab.</source>
        <translation>画布显示的是侧视图，请在“样本点”标签页中添加和修改点。</translation>
    </message>
    <message>
        <source>move a point</source>
        <translation>移动点</translation>
    </message>
    <message>
        <source>paint points</source>
        <translation>画点</translation>
    </message>
    <message>
        <source>delete points</source>
        <translation>删除点</translation>
    </message>
    <message>
        <source>set the start</source>
        <translation>设置初值</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>点 %1</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>添加点</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>坐标</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Training settings</source>
        <translation>训练设置</translation>
    </message>
    <message>
        <source>Start (%1)</source>
        <translation>初值（%1）</translation>
    </message>
    <message>
        <source>zero</source>
        <translation>零</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Limit on updates</source>
        <translation>更新次数上限</translation>
    </message>
    <message>
        <source>Limit on passes</source>
        <translation>轮数上限</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>change the settings</source>
        <translation>更改设置</translation>
    </message>
    <message>
        <source>Generate points</source>
        <translation>生成点</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>样本点</translation>
    </message>
    <message>
        <source>Share of flipped labels</source>
        <translation>翻转标签的比例</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>generate points</source>
        <translation>生成点</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>As on screen</source>
        <translation>与屏幕相同</translation>
    </message>
    <message>
        <source>Greyscale, for print</source>
        <translation>灰度，适合打印</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>图</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>From step</source>
        <translation>起始步</translation>
    </message>
    <message>
        <source>To step</source>
        <translation>结束步</translation>
    </message>
    <message>
        <source>Training…</source>
        <translation>正在训练…</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Written: %1</source>
        <translation>已写出：%1</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 已存在。要替换吗？</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>其余</translation>
    </message>
    <message>
        <source>Points: %1 of class +1 and %2 of class −1.</source>
        <translation>+1 类有 %1 个点，−1 类有 %2 个点。</translation>
    </message>
    <message>
        <source>With more than two features the canvas shows the hyperplane edge-on. Tick two to see the plane.</source>
        <translation>特征多于两个时，画布显示超平面的侧视图。勾选两个特征即可看到平面。</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Class +1</source>
        <translation>+1 类</translation>
    </message>
    <message>
        <source>Class −1</source>
        <translation>−1 类</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>习题</translation>
    </message>
    <message>
        <source>New small exercises</source>
        <translation>新的小习题</translation>
    </message>
    <message>
        <source>The current points and settings</source>
        <translation>当前的点和设置</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>题数</translation>
    </message>
    <message>
        <source>so predicted %1</source>
        <translation>所以预测为 %1</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>正确。</translation>
    </message>
    <message>
        <source>Point %1 was already right: its margin is %2. Only a misclassified point is used.</source>
        <translation>点 %1 本来就分对了：它的带符号得分是 %2。只能用误分类点来更新。</translation>
    </message>
    <message>
        <source>Going on from your values, these rows are wrong too: %1.</source>
        <translation>按你的数值继续算，以下各行也有错：%1。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Going on from your values, every later row follows.</source>
        <translation>按你的数值继续算，后面各行都正确。</translation>
    </message>
    <message>
        <source>Every row is right: %1.</source>
        <translation>每一行都正确：共 %1。</translation>
    </message>
    <message>
        <source>Your last line separates the points.</source>
        <translation>你最后得到的直线分开了所有的点。</translation>
    </message>
    <message>
        <source>Not finished. Still misclassified: %1.</source>
        <translation>还没有结束。仍被误分类：%1。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>初始状态</translation>
    </message>
    <message>
        <source>There is no line yet. Every margin is 0, so every point counts as misclassified, although the loss is 0.</source>
        <translation>还没有直线。每个点的带符号得分都是 0，所以都算误分类点，尽管损失为 0。</translation>
    </message>
    <message>
        <source>Misclassified: %1.</source>
        <translation>误分类：%1。</translation>
    </message>
    <message>
        <source>Press → to step. Click the canvas to add a point.</source>
        <translation>按 → 单步执行。单击画布可添加点。</translation>
    </message>
    <message>
        <source>Press → to step.</source>
        <translation>按 → 单步执行。</translation>
    </message>
    <message>
        <source>Misclassified: %1</source>
        <translation>误分类：%1</translation>
    </message>
    <message>
        <source>Passed over as already right: %1.</source>
        <translation>已分对而跳过：%1。</translation>
    </message>
    <message>
        <source>Refused, as the mistakes would not fall: %1.</source>
        <translation>因不能减少误分类数而拒绝：%1。</translation>
    </message>
    <message>
        <source>Update with %1</source>
        <translation>用 %1 更新</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Mistakes: %1 before, %2 after.</source>
        <translation>误分类数：之前 %1，之后 %2。</translation>
    </message>
    <message>
        <source>Its margin rose from %1 to %2: still wrong.</source>
        <translation>带符号得分从 %1 升到 %2：仍被误分类。</translation>
    </message>
    <message>
        <source>Its margin rose from %1 to %2: now right.</source>
        <translation>带符号得分从 %1 升到 %2：现在分对了。</translation>
    </message>
    <message>
        <source>This update made %1 wrong.</source>
        <translation>这次更新使%1 被误分类。</translation>
    </message>
    <message>
        <source>Fewest mistakes so far (%1): into the pocket.</source>
        <translation>误分类数是迄今最少的（%1）：放进口袋。</translation>
    </message>
    <message>
        <source>The pocket keeps step %1: %2.</source>
        <translation>口袋里仍是第 %1 步：%2。</translation>
    </message>
    <message>
        <source>Clean check: all %1 points are right.</source>
        <translation>最后检查：%1 个点全部分对。</translation>
    </message>
    <message>
        <source>Clean check: the margins are %1. None is wrong.</source>
        <translation>最后检查：带符号得分为 %1，没有误分类点。</translation>
    </message>
    <message>
        <source>Stuck: no update would lower the number of mistakes, now %1.</source>
        <translation>卡住了：任何更新都不能减少误分类数（现为 %1）。</translation>
    </message>
    <message>
        <source>An update on point %1 would leave %2.</source>
        <translation>用点 %1 更新后会有 %2 个。</translation>
    </message>
    <message>
        <source>Same weights and same place as at step %1: the run repeats every %2, for ever.</source>
        <translation>权值和位置都与第 %1 步相同：每 %2重复一遍，永不停止。</translation>
    </message>
    <message>
        <source>No points yet</source>
        <translation>还没有点</translation>
    </message>
    <message>
        <source>Click the canvas to place a point of the class chosen above it. A right click places the other class.</source>
        <translation>单击画布，放置上方所选类别的点。右键单击则放置另一类。</translation>
    </message>
    <message>
        <source>Only one class so far</source>
        <translation>目前只有一个类别</translation>
    </message>
    <message>
        <source>Separated after %1</source>
        <translation>经过 %1后分开</translation>
    </message>
    <message>
        <source>Stuck after %1</source>
        <translation>经过 %1后卡住</translation>
    </message>
    <message>
        <source>No line separates this data</source>
        <translation>数据线性不可分</translation>
    </message>
    <message>
        <source>Stopped at the limit; this data is separable, so it would finish</source>
        <translation>已达上限；数据线性可分，继续下去会收敛</translation>
    </message>
    <message>
        <source>Stopped at the limit</source>
        <translation>已达上限</translation>
    </message>
    <message>
        <source>Linearly separable</source>
        <translation>线性可分</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Under a kernel there is no w in the plane, so there is no arrow: the boundary is drawn from α.</source>
        <translation>使用核函数时平面上没有 w，所以没有箭头：边界由 α 画出。</translation>
    </message>
    <message>
        <source>Products in one test: %1 in the primal form, one for each feature; %2 in the dual, one for each point with α &gt; 0.</source>
        <translation>每次检验的乘法次数：原始形式 %1 次，每个特征一次；对偶形式 %2 次，每个 α &gt; 0 的点一次。</translation>
    </message>
    <message>
        <source>Above %1 features the verdict is not computed.</source>
        <translation>特征超过 %1 个时不判定可分性。</translation>
    </message>
    <message>
        <source>No finite fit exists: some line has no point on its wrong side, so larger weights always fit better.</source>
        <translation>存在没有误分类点的直线，权值越大拟合越好，因此没有有限解。</translation>
    </message>
    <message>
        <source>The verdict and the bound are hidden until the run ends, with all else that is ahead.</source>
        <translation>可分性和上界与其他后续内容一样，在训练结束前不显示。</translation>
    </message>
    <message>
        <source>These alone make it impossible, because the hulls of their two classes meet: %1.</source>
        <translation>只看这几个点就已线性不可分（两类的凸包相交）：%1。</translation>
    </message>
    <message>
        <source>Linearly separable: the gap between the hulls is %1.</source>
        <translation>线性可分：两个凸包的间距为 %1。</translation>
    </message>
    <message>
        <source>At most %1 can happen. This run takes %2.</source>
        <translation>最多只会有 %1。本次训练用了 %2 次。</translation>
    </message>
    <message>
        <source>At most %1 can happen. This run stops after %2.</source>
        <translation>最多只会有 %1。本次训练在 %2 次后停止。</translation>
    </message>
    <message>
        <source>%1 updates</source>
        <translation>%1 次更新</translation>
    </message>
    <message>
        <source>There are no points yet.</source>
        <translation>还没有点。</translation>
    </message>
    <message>
        <source>G holds every dot product xᵢ·xⱼ. Each test reads one column.</source>
        <translation>G 存有所有内积 xᵢ·xⱼ。每次检验读取一列。</translation>
    </message>
    <message>
        <source>The kernel takes the place of the dot product. Each test reads one column.</source>
        <translation>核函数取代了内积。每次检验读取一列。</translation>
    </message>
    <message>
        <source>The test of point %1 reads column %1</source>
        <translation>检验点 %1 时读取第 %1 列</translation>
    </message>
    <message>
        <source>Under a kernel there is no w to measure distances by.</source>
        <translation>使用核函数时没有 w，无法度量距离。</translation>
    </message>
    <message>
        <source>No point is misclassified, so the loss and its gradient are 0.</source>
        <translation>没有误分类点，所以损失函数及其梯度都是 0。</translation>
    </message>
    <message>
        <source>The gradient at the start</source>
        <translation>初始状态的梯度</translation>
    </message>
    <message>
        <source>The gradient before step %1</source>
        <translation>第 %1 步之前的梯度</translation>
    </message>
    <message>
        <source>One term for each misclassified point</source>
        <translation>每个误分类点占一项</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>另有 %1 项。</translation>
    </message>
    <message>
        <source>Batch descent steps against the whole sum.</source>
        <translation>批量梯度下降沿整个和的反方向走。</translation>
    </message>
    <message>
        <source>These are straight lines in the plane, so they step aside under a kernel.</source>
        <translation>这些是平面上的直线，使用核函数时不显示。</translation>
    </message>
    <message>
        <source>Every point pulls on it, and it gives a probability, shown as shading.</source>
        <translation>每个点都对它有影响；它给出概率，用阴影表示。</translation>
    </message>
    <message>
        <source>choose the start</source>
        <translation>选取初值</translation>
    </message>
    <message>
        <source>while some point has %1</source>
        <translation>当有点满足 %1 时</translation>
    </message>
    <message>
        <source>take all such points</source>
        <translation>取出所有这样的点</translation>
    </message>
    <message>
        <source>pick one that lowers the mistakes, or stop</source>
        <translation>选一个能减少误分类数的，否则停止</translation>
    </message>
    <message>
        <source>pick one (%1)</source>
        <translation>选取一个（%1）</translation>
    </message>
    <message>
        <source>if fewer mistakes than ever: pocket it</source>
        <translation>若误分类数是迄今最少：放进口袋</translation>
    </message>
    <message>
        <source>return the pocket</source>
        <translation>返回口袋中的权值</translation>
    </message>
    <message>
        <source>return the weights</source>
        <translation>返回权值</translation>
    </message>
    <message>
        <source>An even sample: %1 of the steps %2 to %3</source>
        <translation>均匀抽样：第 %2 到 %3 步中的 %1 步</translation>
    </message>
    <message>
        <source>The perceptron, step by step</source>
        <translation>感知机逐步演示</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>margin</source>
        <translation>带符号得分</translation>
    </message>
    <message>
        <source>mistakes</source>
        <translation>误分类数</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>pocket</source>
        <translation>口袋</translation>
    </message>
    <message>
        <source>Answer to exercise %1</source>
        <translation>习题 %1 答案</translation>
    </message>
    <message>
        <source>Exercise %1</source>
        <translation>习题 %1</translation>
    </message>
    <message>
        <source>But begin with these points: %1.</source>
        <translation>但先依次使用这些点：%1。</translation>
    </message>
    <message>
        <source>Stop after %1, then draw the line.</source>
        <translation>做完 %1后停止，然后画出直线。</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>Perceptron exercises</source>
        <translation>感知机习题</translation>
    </message>
    <message>
        <source>the line is out of view</source>
        <translation>直线在视野之外</translation>
    </message>
    <message>
        <source>along the hyperplane, seen edge-on</source>
        <translation>沿超平面的方向（侧视）</translation>
    </message>
    <message>
        <source>signed distance to the hyperplane</source>
        <translation>到分离超平面的有向距离</translation>
    </message>
    <message>
        <source>start</source>
        <translation>初始</translation>
    </message>
    <message>
        <source>after step %1</source>
        <translation>第 %1 步之后</translation>
    </message>
    <message>
        <source>misclassified: %1</source>
        <translation>误分类点：%1</translation>
    </message>
    <message>
        <source>misclassified (strong colour): %1</source>
        <translation>误分类点（浓色）：%1</translation>
    </message>
    <message>
        <source>pocket, from step %1</source>
        <translation>口袋，来自第 %1 步</translation>
    </message>
    <message>
        <source>run %1</source>
        <translation>方案 %1</translation>
    </message>
    <message>
        <source>before step %1</source>
        <translation>第 %1 步之前</translation>
    </message>
    <message>
        <source>test set</source>
        <translation>测试集</translation>
    </message>
    <message>
        <source>logistic regression</source>
        <translation>逻辑斯谛回归</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>predicted %1</source>
        <translation>预测为 %1</translation>
    </message>
    <message>
        <source>No experiment has been run with these points and settings.</source>
        <translation>还没有用这些点和设置做过实验。</translation>
    </message>
    <message>
        <source>There is no test set. Load one from the File menu.</source>
        <translation>没有测试集。请从“文件”菜单载入。</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>test error</source>
        <translation>测试误差</translation>
    </message>
    <message>
        <source>updates</source>
        <translation>更新次数</translation>
    </message>
    <message>
        <source>logistic regression: P(y = +1)</source>
        <translation>逻辑斯谛回归：P(y = +1)</translation>
    </message>
    <message>
        <source>perceptron: all or nothing</source>
        <translation>感知机：非此即彼</translation>
    </message>
    <message>
        <source>undefined at w = 0</source>
        <translation>w = 0 时无定义</translation>
    </message>
    <message>
        <source>current line</source>
        <translation>当前直线</translation>
    </message>
    <message>
        <source>L = 0 although points are wrong:
a margin of 0 adds nothing to the loss.</source>
        <translation>虽有误分类点，L 却为 0：
带符号得分为 0 的点不增加损失。</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>轮</translation>
    </message>
    <message>
        <source>Canvas and curve</source>
        <translation>画布和曲线</translation>
    </message>
    <message>
        <source>Loss %1</source>
        <translation>损失函数 %1</translation>
    </message>
    <message>
        <source>Summed distance</source>
        <translation>距离之和</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>误分类数</translation>
    </message>
    <message>
        <source>Loss per pass</source>
        <translation>每轮损失</translation>
    </message>
    <message>
        <source>Test error</source>
        <translation>测试误差</translation>
    </message>
    <message>
        <source>Sign against sigmoid</source>
        <translation>符号函数与 sigmoid</translation>
    </message>
    <message>
        <source>Gram matrix</source>
        <translation>Gram 矩阵</translation>
    </message>
    <message>
        <source>Loss landscape</source>
        <translation>损失地形图</translation>
    </message>
    <message>
        <source>Runs by number of updates</source>
        <translation>更新次数的分布</translation>
    </message>
    <message>
        <source>Runs by test error</source>
        <translation>测试误差的分布</translation>
    </message>
    <message>
        <source>%1 × %1, stronger is larger</source>
        <translation>%1 × %1，越浓越大</translation>
    </message>
    <message>
        <source>more mistakes</source>
        <translation>误分类更多</translation>
    </message>
    <message>
        <source>larger summed distance</source>
        <translation>距离之和更大</translation>
    </message>
    <message>
        <source>no perfect separator</source>
        <translation>没有分离超平面</translation>
    </message>
    <message>
        <source>path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>perfect separators</source>
        <translation>分离超平面</translation>
    </message>
    <message>
        <source>The landscape shows lines in the plane, so it needs two features.</source>
        <translation>地形图显示平面上的直线，所以需要两个特征。</translation>
    </message>
    <message>
        <source>The landscape shows straight lines, and a kernel&apos;s boundary is not one.</source>
        <translation>地形图显示的是直线，而核函数的边界不是直线。</translation>
    </message>
    <message>
        <source>angle of w, in degrees</source>
        <translation>w 的角度（度）</translation>
    </message>
    <message>
        <source>offset from the middle of the data</source>
        <translation>相对数据中心的偏移</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>没有这个文件</translation>
    </message>
    <message>
        <source>cannot be read (%1)</source>
        <translation>无法读取（%1）</translation>
    </message>
    <message>
        <source>larger than %1 MiB, which is the limit</source>
        <translation>超过了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>No recovery copy could be kept, so save your work. %1</source>
        <translation>无法保存恢复副本，请及时保存。%1</translation>
    </message>
    <message>
        <source>Editing is locked.</source>
        <translation>编辑已锁定。</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解锁</translation>
    </message>
    <message>
        <source>The points changed, so the run starts again.</source>
        <translation>点已改变，所以从头开始训练。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Continue from the previous line</source>
        <translation>从先前的直线继续</translation>
    </message>
    <message>
        <source>add a point</source>
        <translation>添加点</translation>
    </message>
    <message>
        <source>change a point</source>
        <translation>修改点</translation>
    </message>
    <message>
        <source>pin the run</source>
        <translation>固定方案</translation>
    </message>
    <message>
        <source>The run is at its limit on updates.</source>
        <translation>已达到更新次数上限。</translation>
    </message>
    <message>
        <source>pick by hand</source>
        <translation>手动选点</translation>
    </message>
    <message>
        <source>Under a kernel the points are separated in another space, so the plane&apos;s verdict, R and margin say nothing about this run.</source>
        <translation>使用核函数时，点是在另一个空间里被分开的，所以平面上的可分性、R 和 γ与本次训练无关。</translation>
    </message>
    <message>
        <source>The theorem needs a separator, and there is none.</source>
        <translation>定理要求存在分离超平面，而这里不存在。</translation>
    </message>
    <message>
        <source>The bound does not hold for batch descent: a step that sums many points can grow the weights by more than η²R².</source>
        <translation>这个上界对批量梯度下降不成立：一步累加多个点，权值的增长可能超过 η²R²。</translation>
    </message>
    <message>
        <source>The theorem assumes a zero start, and this run starts elsewhere.</source>
        <translation>定理假设从零出发，而本次训练的初值不是零。</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>训练次数</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Run with random picks</source>
        <translation>用随机选点训练</translation>
    </message>
    <message>
        <source>Repeats the run with a new seed each time, and draws each final line on the canvas.</source>
        <translation>每次换一个随机种子重复训练，并把每次最终的直线画在画布上。</translation>
    </message>
    <message>
        <source>%1 of %2 runs separated the points. Updates ranged from %3 to %4.</source>
        <translation>%2 次训练中有 %1 次分开了所有的点。更新次数从 %3 到 %4。</translation>
    </message>
    <message>
        <source>The canvas shows the results of the first %1.</source>
        <translation>画布显示前 %1 次的结果。</translation>
    </message>
    <message>
        <source>change the pick rule</source>
        <translation>更改选点规则</translation>
    </message>
    <message>
        <source>Each spot is a line. Click one to start there.</source>
        <translation>图上每个位置对应一条直线。单击即可从那里出发。</translation>
    </message>
    <message>
        <source>Mistakes: %1. Summed distance: %2.</source>
        <translation>误分类数：%1。距离之和：%2。</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>说明文字</translation>
    </message>
    <message>
        <source>Your own notes</source>
        <translation>你自己的备注</translation>
    </message>
    <message>
        <source>This step</source>
        <translation>本步</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>迭代表</translation>
    </message>
    <message>
        <source>Convergence</source>
        <translation>收敛性</translation>
    </message>
    <message>
        <source>Gram</source>
        <translation>Gram 矩阵</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>Other lines</source>
        <translation>其他直线</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Pinned runs</source>
        <translation>对比方案</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>地形图</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>伪代码</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Check my work</source>
        <translation>检查作业</translation>
    </message>
    <message>
        <source>type to add</source>
        <translation>输入以添加</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>After step %1</source>
        <translation>第 %1 步之后</translation>
    </message>
    <message>
        <source>Step %1 used point %2:</source>
        <translation>第 %1 步用了点 %2：</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>看答案</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>种子 %1</translation>
    </message>
    <message>
        <source>from zero</source>
        <translation>从零出发</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>从 %1 出发</translation>
    </message>
    <message>
        <source>picks by hand</source>
        <translation>手动选点</translation>
    </message>
    <message>
        <source>run</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>unpin the runs</source>
        <translation>取消固定</translation>
    </message>
    <message>
        <source>Pin this run, then change η, the order, the start or the algorithm. Run A is always the current one.</source>
        <translation>先固定当前方案，再改变 η、次序、初值或算法。方案 A 始终是当前方案。</translation>
    </message>
    <message>
        <source>Pin this run</source>
        <translation>固定当前方案</translation>
    </message>
    <message>
        <source>Unpin all</source>
        <translation>全部取消固定</translation>
    </message>
    <message>
        <source>no line yet</source>
        <translation>没有直线</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>Primal</source>
        <translation>原始形式</translation>
    </message>
    <message>
        <source>Dual</source>
        <translation>对偶形式</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>口袋算法</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>贪心法</translation>
    </message>
    <message>
        <source>in turn</source>
        <translation>轮流</translation>
    </message>
    <message>
        <source>first</source>
        <translation>最前</translation>
    </message>
    <message>
        <source>random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>shuffled</source>
        <translation>打乱</translation>
    </message>
    <message>
        <source>worst</source>
        <translation>最差</translation>
    </message>
    <message>
        <source>batch</source>
        <translation>批量</translation>
    </message>
    <message>
        <source>the next misclassified point after the last one used, wrapping round</source>
        <translation>上次所用点之后的下一个误分类点（到末尾则从头再找）</translation>
    </message>
    <message>
        <source>the misclassified point with the lowest number</source>
        <translation>编号最小的误分类点</translation>
    </message>
    <message>
        <source>any misclassified point, with equal chances</source>
        <translation>等概率的任一误分类点</translation>
    </message>
    <message>
        <source>in turn, over one random order</source>
        <translation>按一个固定的随机顺序轮到的误分类点</translation>
    </message>
    <message>
        <source>the point with the smallest margin; ties go to the lowest number</source>
        <translation>带符号得分最小的点（相同时取编号最小的）</translation>
    </message>
    <message>
        <source>all misclassified points at once</source>
        <translation>所有误分类点</translation>
    </message>
    <message>
        <source>always a mistake</source>
        <translation>一律算误分类</translation>
    </message>
    <message>
        <source>predicted −1</source>
        <translation>预测为 −1</translation>
    </message>
    <message>
        <source>predicted +1</source>
        <translation>预测为 +1</translation>
    </message>
    <message>
        <source>Separable, with a margin</source>
        <translation>线性可分，留有空隙</translation>
    </message>
    <message>
        <source>Overlapping blobs</source>
        <translation>重叠的两团</translation>
    </message>
    <message>
        <source>Label noise</source>
        <translation>标签噪声</translation>
    </message>
    <message>
        <source>XOR clusters</source>
        <translation>异或簇</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>同心圆</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>月牙</translation>
    </message>
    <message>
        <source>AND truth table</source>
        <translation>“与”真值表</translation>
    </message>
    <message>
        <source>OR truth table</source>
        <translation>“或”真值表</translation>
    </message>
    <message>
        <source>NAND truth table</source>
        <translation>“与非”真值表</translation>
    </message>
    <message>
        <source>XOR truth table</source>
        <translation>“异或”真值表</translation>
    </message>
    <message>
        <source>1 update</source>
        <translation>1 次更新</translation>
    </message>
    <message>
        <source>point %1</source>
        <translation>点 %1</translation>
    </message>
    <message>
        <source>points %1 and %2</source>
        <translation>点 %1 和 %2</translation>
    </message>
    <message>
        <source>labelled %1</source>
        <translation>标签 %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Add a point…</source>
        <translation>添加点…</translation>
    </message>
    <message>
        <source>Select the next point</source>
        <translation>选择下一个点</translation>
    </message>
    <message>
        <source>Select the previous point</source>
        <translation>选择上一个点</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转类别</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Coordinates…</source>
        <translation>坐标…</translation>
    </message>
    <message>
        <source>Update on this point</source>
        <translation>用这个点更新</translation>
    </message>
    <message>
        <source>Move the point</source>
        <translation>移动点</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>左移</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>右移</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>Place +1 points</source>
        <translation>放置正实例点</translation>
    </message>
    <message>
        <source>Place −1 points</source>
        <translation>放置负实例点</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Pick by hand</source>
        <translation>手动选点</translation>
    </message>
    <message>
        <source>Drag the start line</source>
        <translation>拖动初始直线</translation>
    </message>
    <message>
        <source>Snap to the grid</source>
        <translation>对齐网格</translation>
    </message>
    <message>
        <source>Generate points…</source>
        <translation>生成点…</translation>
    </message>
    <message>
        <source>Centre the points</source>
        <translation>中心化</translation>
    </message>
    <message>
        <source>centre the points</source>
        <translation>中心化</translation>
    </message>
    <message>
        <source>Standardise the points</source>
        <translation>标准化</translation>
    </message>
    <message>
        <source>standardise the points</source>
        <translation>标准化</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>撤销：%1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>重做：%1</translation>
    </message>
    <message>
        <source>Paste cells as points</source>
        <translation>把单元格粘贴为点</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>图片已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Picture (PNG, SVG, PDF)…</source>
        <translation>图片（PNG、SVG、PDF）…</translation>
    </message>
    <message>
        <source>Copy the canvas</source>
        <translation>复制画布</translation>
    </message>
    <message>
        <source>Copy the curve</source>
        <translation>复制曲线</translation>
    </message>
    <message>
        <source>Animated GIF…</source>
        <translation>GIF 动画…</translation>
    </message>
    <message>
        <source>Numbered frames…</source>
        <translation>逐帧图片…</translation>
    </message>
    <message>
        <source>Handout (PDF)…</source>
        <translation>讲义（PDF）…</translation>
    </message>
    <message>
        <source>Worksheet (PDF)…</source>
        <translation>习题（PDF）…</translation>
    </message>
    <message>
        <source>Trace table (CSV, Markdown, LaTeX)…</source>
        <translation>迭代表（CSV、Markdown、LaTeX）…</translation>
    </message>
    <message>
        <source>Points (CSV)…</source>
        <translation>样本点（CSV）…</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Load a test set…</source>
        <translation>载入测试集…</translation>
    </message>
    <message>
        <source>Remove the test set</source>
        <translation>移除测试集</translation>
    </message>
    <message>
        <source>remove the test set</source>
        <translation>移除测试集</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>start afresh</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>All files (*);;Scenes (*.perceptron)</source>
        <translation>所有文件 (*);;场景 (*.perceptron)</translation>
    </message>
    <message>
        <source>Load a test set</source>
        <translation>载入测试集</translation>
    </message>
    <message>
        <source>load a test set</source>
        <translation>载入测试集</translation>
    </message>
    <message>
        <source>The pasted cells</source>
        <translation>粘贴的单元格</translation>
    </message>
    <message>
        <source>paste points</source>
        <translation>粘贴点</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Save the scene</source>
        <translation>保存场景</translation>
    </message>
    <message>
        <source>Save your changes to “%1”?</source>
        <translation>要保存对“%1”的更改吗？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Perceptron Lab closed with unsaved work, last changed %1. Recover it?</source>
        <translation>Perceptron Lab 上次退出时有未保存的内容，最后修改于 %1。要恢复吗？</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>以后再说</translation>
    </message>
    <message>
        <source>change η</source>
        <translation>更改 η</translation>
    </message>
    <message>
        <source>Learning rate η</source>
        <translation>学习率 η</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>Pick: %1</source>
        <translation>选点：%1</translation>
    </message>
    <message>
        <source>by hand</source>
        <translation>手动</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>回到开始</translation>
    </message>
    <message>
        <source>To end</source>
        <translation>到结尾</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Beats: each press shows one part of a step</source>
        <translation>分拍：每按一次显示一步中的一部分</translation>
    </message>
    <message>
        <source>%1 steps a second</source>
        <translation>每秒 %1 步</translation>
    </message>
    <message>
        <source>η, start, seed and limits…</source>
        <translation>η、初值、随机种子和上限…</translation>
    </message>
    <message>
        <source>Random start</source>
        <translation>随机初值</translation>
    </message>
    <message>
        <source>Start from zero</source>
        <translation>从零出发</translation>
    </message>
    <message>
        <source>Next seed</source>
        <translation>下一个随机种子</translation>
    </message>
    <message>
        <source>A point on the line is</source>
        <translation>直线上的点</translation>
    </message>
    <message>
        <source>None: a straight line</source>
        <translation>无：直线</translation>
    </message>
    <message>
        <source>Polynomial</source>
        <translation>多项式</translation>
    </message>
    <message>
        <source>RBF (Gaussian)</source>
        <translation>RBF（高斯）</translation>
    </message>
    <message>
        <source>change the kernel</source>
        <translation>更改核函数</translation>
    </message>
    <message>
        <source>Degree or σ…</source>
        <translation>次数或 σ…</translation>
    </message>
    <message>
        <source>Beats</source>
        <translation>分拍</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>Trai&amp;ning</source>
        <translation>训练(&amp;N)</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>change the algorithm</source>
        <translation>更改算法</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>选点</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Forget the picks by hand</source>
        <translation>清除手动选点</translation>
    </message>
    <message>
        <source>Training… %1%</source>
        <translation>正在训练… %1%</translation>
    </message>
    <message>
        <source>Point numbers</source>
        <translation>点的编号</translation>
    </message>
    <message>
        <source>Shaded sides</source>
        <translation>两侧的底色</translation>
    </message>
    <message>
        <source>The arrow w</source>
        <translation>权值向量 w</translation>
    </message>
    <message>
        <source>Rings on mistakes</source>
        <translation>圈出误分类点</translation>
    </message>
    <message>
        <source>The previous line</source>
        <translation>上一条直线</translation>
    </message>
    <message>
        <source>Trail of earlier lines</source>
        <translation>先前各直线的轨迹</translation>
    </message>
    <message>
        <source>The update as vectors</source>
        <translation>用向量表示更新</translation>
    </message>
    <message>
        <source>Distances of mistakes</source>
        <translation>误分类点的距离</translation>
    </message>
    <message>
        <source>Convex hulls</source>
        <translation>凸包</translation>
    </message>
    <message>
        <source>The radius R</source>
        <translation>半径 R</translation>
    </message>
    <message>
        <source>Probe under the pointer</source>
        <translation>指针处的探针</translation>
    </message>
    <message>
        <source>not under a kernel</source>
        <translation>不适用于核函数</translation>
    </message>
    <message>
        <source>needs two features</source>
        <translation>需要两个特征</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>显示(&amp;S)</translation>
    </message>
    <message>
        <source>Hide what&apos;s ahead</source>
        <translation>隐藏后续内容</translation>
    </message>
    <message>
        <source>Fit all points</source>
        <translation>显示全部点</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Lock editing</source>
        <translation>锁定编辑</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字大小</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>减少动画</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>About Perceptron Lab</source>
        <translation>关于 Perceptron Lab</translation>
    </message>
    <message>
        <source>The run stops here, at its limit. It would never finish.</source>
        <translation>已达到上限，训练到此为止。继续下去也不会收敛。</translation>
    </message>
    <message>
        <source>The run stops here, at its limit. Raise it under Settings.</source>
        <translation>已达到上限，训练到此为止。可在“设置”中提高上限。</translation>
    </message>
    <message>
        <source>SGD steps against one term, not the whole sum.</source>
        <translation>随机梯度下降只沿其中一项的反方向走，而不是整个和。</translation>
    </message>
    <message>
        <source>The red perpendiculars to that line add up to L / ‖w‖.</source>
        <translation>到那条直线的红色垂线段之和为 L / ‖w‖。</translation>
    </message>
    <message>
        <source>To go line by line, set the speed to Beats.</source>
        <translation>要逐行执行，请把速度设为“分拍”。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>w = 0: it gives the same probability everywhere.</source>
        <translation>w = 0：它在各处给出的概率都相同。</translation>
    </message>
    <message>
        <source>Held out as the test set: %1 of %2 points.</source>
        <translation>已从 %2 个点中留出 %1 个作为测试集。</translation>
    </message>
    <message>
        <source>Whether the first row is a header</source>
        <translation>第一行是否为表头</translation>
    </message>
    <message>
        <source>A workbook&apos;s sheet, by name or by number from 1</source>
        <translation>工作表的名称，或从 1 开始的序号</translation>
    </message>
    <message>
        <source>The decimal mark, where 1,200 or 1.200 leaves it open</source>
        <translation>小数点的写法，用于 1,200 或 1.200 有歧义时</translation>
    </message>
    <message>
        <source>Rescale the features, going by the training points alone</source>
        <translation>仅依据训练集缩放特征</translation>
    </message>
    <message>
        <source>Test set</source>
        <translation>测试集</translation>
    </message>
    <message>
        <source>A data file or a scene, matched to the training points</source>
        <translation>数据文件或场景，其各列与训练集对应</translation>
    </message>
    <message>
        <source>Hold out this share of the points instead, as in 0.2</source>
        <translation>改为按此比例留出测试集，如 0.2</translation>
    </message>
    <message>
        <source>The seed that draws them (default that of --seed)</source>
        <translation>留出时使用的随机种子（默认同 --seed）</translation>
    </message>
    <message>
        <source>As %1, for the test file alone</source>
        <translation>同 %1，但只用于测试文件</translation>
    </message>
    <message>
        <source>Another file for the answers</source>
        <translation>另行指定答案文件</translation>
    </message>
    <message>
        <source>%1. Decide with %2</source>
        <translation>%1。请用 %2 指明</translation>
    </message>
    <message>
        <source>The exercises are in %1. For their answers, name a file with --key.</source>
        <translation>练习已写入 %1。如需答案，请用 --key 指定文件。</translation>
    </message>
    <message>
        <source>The exercises are in %1, and their answers in %2.</source>
        <translation>练习已写入 %1，答案已写入 %2。</translation>
    </message>
    <message>
        <source>Columns and classes</source>
        <translation>列与类别</translation>
    </message>
    <message>
        <source>This replaces the points that you edited. Undo brings them back.</source>
        <translation>你编辑过的点将被替换，撤销即可恢复。</translation>
    </message>
    <message>
        <source>The test set lacks these columns or classes, so it will be removed.</source>
        <translation>测试集缺少这些列或类别，将被移除。</translation>
    </message>
    <message>
        <source>Match the test set</source>
        <translation>对应测试集的列</translation>
    </message>
    <message>
        <source>choose</source>
        <translation>请选择</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西欧</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>西里尔文</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日文</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩文</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>Choose the encoding</source>
        <translation>选择编码</translation>
    </message>
    <message>
        <source>This file is not UTF-8 text. Click the encoding in which it reads well.</source>
        <translation>这个文件不是 UTF-8 文本。请点击能正常显示的编码。</translation>
    </message>
    <message>
        <source>not text in this encoding</source>
        <translation>不是这种编码的文本</translation>
    </message>
    <message>
        <source>choose the columns</source>
        <translation>选择列</translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation>前几行</translation>
    </message>
    <message>
        <source>Hold out a test set</source>
        <translation>留出测试集</translation>
    </message>
    <message>
        <source>Share of the points</source>
        <translation>留出比例</translation>
    </message>
    <message>
        <source>hold out a test set</source>
        <translation>留出测试集</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点</translation>
    </message>
    <message>
        <source>First row is a header</source>
        <translation>第一行是表头</translation>
    </message>
    <message>
        <source>Point: 1,200.5</source>
        <translation>句点：1,200.5</translation>
    </message>
    <message>
        <source>Comma: 1.200,5</source>
        <translation>逗号：1.200,5</translation>
    </message>
    <message>
        <source>neither %1 nor %2 was written</source>
        <translation>%1 和 %2 都没有写入</translation>
    </message>
    <message>
        <source>%1 (centred)</source>
        <translation>%1（已中心化）</translation>
    </message>
    <message>
        <source>%1 (standardised)</source>
        <translation>%1（已标准化）</translation>
    </message>
    <message>
        <source>Columns and classes…</source>
        <translation>列与类别…</translation>
    </message>
    <message>
        <source>Original units</source>
        <translation>原始单位</translation>
    </message>
    <message>
        <source>go back to the original units</source>
        <translation>恢复原始单位</translation>
    </message>
    <message>
        <source>Hold out a test set…</source>
        <translation>留出测试集…</translation>
    </message>
    <message>
        <source>Forget the unused columns</source>
        <translation>丢弃未使用的列</translation>
    </message>
    <message>
        <source>forget the unused columns</source>
        <translation>丢弃未使用的列</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>选择列…</translation>
    </message>
    <message>
        <source>“%1” has changed on disk since this window read it, perhaps in another window.</source>
        <translation>本窗口读取“%1”之后，磁盘上的文件已被修改，可能是在另一个窗口中保存过。</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>The next update would overflow.</source>
        <translation>下一次更新会溢出。</translation>
    </message>
    <message>
        <source>The loss is growing.</source>
        <translation>损失正在增大。</translation>
    </message>
    <message>
        <source>for each of %1 passes</source>
        <translation>重复 %1 轮</translation>
    </message>
    <message>
        <source>for each point (%1)</source>
        <translation>对每个点（%1）</translation>
    </message>
    <message>
        <source>take all points</source>
        <translation>取全部的点</translation>
    </message>
    <message>
        <source>The loss grows: lower η</source>
        <translation>损失在增大：请减小 η</translation>
    </message>
    <message>
        <source>Finished, with no mistakes</source>
        <translation>已结束，没有误分类点</translation>
    </message>
    <message>
        <source>Finished. Mistakes: %1</source>
        <translation>已结束。误分类点：%1</translation>
    </message>
    <message>
        <source>Diverged: lower η</source>
        <translation>已发散：请减小 η</translation>
    </message>
    <message>
        <source>η is too large for these points. Lower it, or standardise them.</source>
        <translation>对这些点来说 η 太大了。请减小它，或先做标准化。</translation>
    </message>
    <message>
        <source>Every point makes an update, whether it is misclassified or not.</source>
        <translation>无论是否误分类，每个点都引起一次更新。</translation>
    </message>
    <message>
        <source>All %1 points at once</source>
        <translation>一次取全部 %1 个点</translation>
    </message>
    <message>
        <source>Its loss went from %1 to %2.</source>
        <translation>它的损失从 %1 变为 %2。</translation>
    </message>
    <message>
        <source>The dual form starts from α = 0 and adds η for one mistake at a time, so it does not describe this run.</source>
        <translation>对偶形式从 α = 0 开始，每次为一个误分类点加 η，因此无法描述这次训练。</translation>
    </message>
    <message>
        <source>One term for each point</source>
        <translation>每个点一项</translation>
    </message>
    <message>
        <source>The theorem is about updates on mistakes, and this rule updates on every point.</source>
        <translation>该定理针对的是误分类时的更新，而这条规则在每个点上都更新。</translation>
    </message>
    <message>
        <source>η throughout</source>
        <translation>始终为 η</translation>
    </message>
    <message>
        <source>Rate at step t</source>
        <translation>第 t 步的学习率</translation>
    </message>
    <message>
        <source>Shrinkage λ</source>
        <translation>收缩系数 λ</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Done: the run has ended.</source>
        <translation>完成：训练已结束。</translation>
    </message>
    <message>
        <source>passes: %1</source>
        <translation>轮数：%1</translation>
    </message>
    <message>
        <source>Random start (%1)</source>
        <translation>随机初值（%1）</translation>
    </message>
    <message>
        <source>Adaline</source>
        <translation>Adaline</translation>
    </message>
    <message>
        <source>The theorem does not cover a fixed bias other than 0.</source>
        <translation>定理不适用于固定且不为 0 的偏置。</translation>
    </message>
    <message>
        <source>The file has no rows.</source>
        <translation>文件中没有表格行。</translation>
    </message>
    <message>
        <source>To use it as one, leave it out with --columns, and give --x0=%1</source>
        <translation>若要这样用，请用 --columns 去掉该列，并给出 --x0=%1</translation>
    </message>
    <message>
        <source>A textbook&apos;s notation, without its rules</source>
        <translation>只用某本教材的记号，不用其规则</translation>
    </message>
    <message>
        <source>What the table has rows for</source>
        <translation>表格每行对应什么</translation>
    </message>
    <message>
        <source>A course&apos;s rules, notation and table, which other options override</source>
        <translation>某门课程的规则、记号和表格；其他选项可以覆盖它</translation>
    </message>
    <message>
        <source>Whether b is trained, stays as it starts, or is 0</source>
        <translation>b 是参与训练、保持初值，还是恒为 0</translation>
    </message>
    <message>
        <source>The constant input that the bias is a weight on (default 1)</source>
        <translation>偏置所对应的常数输入（默认 1）</translation>
    </message>
    <message>
        <source>Whether an update adds ηyx or η(y − ŷ)x</source>
        <translation>每次更新加 ηyx 还是 η(y − ŷ)x</translation>
    </message>
    <message>
        <source>Update wherever y(w·x + b) ≤ M</source>
        <translation>只要 y(w·x + b) ≤ M 就更新</translation>
    </message>
    <message>
        <source>The same as --table updates</source>
        <translation>等同于 --table updates</translation>
    </message>
    <message>
        <source>In place of FILE: for each run, a new target line and this many new points</source>
        <translation>代替 FILE：每次训练都重新生成一条目标直线和这么多个点</translation>
    </message>
    <message>
        <source>Whether the points must come as the pick rule takes them</source>
        <translation>是否必须按选点规则的顺序取点</translation>
    </message>
    <message>
        <source>What the answers&apos; columns are; - leaves one out</source>
        <translation>答案各列的含义；- 表示略过该列</translation>
    </message>
    <message>
        <source>The answers&apos; text encoding (default UTF-8)</source>
        <translation>答案的文本编码（默认 UTF-8）</translation>
    </message>
    <message>
        <source>%1, so %2</source>
        <translation>%1，故 %2</translation>
    </message>
    <message>
        <source>%1 = +1 if %2 &gt; %3, −1 if it is below %4, else 0</source>
        <translation>%2 &gt; %3 时 %1 = +1，小于 %4 时为 −1，否则为 0</translation>
    </message>
    <message>
        <source>%1 = %2 if %3, else %4</source>
        <translation>%3 时 %1 = %2，否则为 %4</translation>
    </message>
    <message>
        <source>An exact tie: the margin is %1, and these rules then update.</source>
        <translation>恰好相等：带符号得分正是 %1，按此规则要更新。</translation>
    </message>
    <message>
        <source>An exact tie: %1, which these rules count as a mistake.</source>
        <translation>恰好相等：%1，按此规则算作误分类。</translation>
    </message>
    <message>
        <source>An exact tie: %1, and these rules then output %2.</source>
        <translation>恰好相等：%1，按此规则输出 %2。</translation>
    </message>
    <message>
        <source>at visit %1 (pass %2, point %3)</source>
        <translation>在第 %1 次访问（第 %2 轮，点 %3）</translation>
    </message>
    <message>
        <source>after step %1 (point %2)</source>
        <translation>在第 %1 步之后（点 %2）</translation>
    </message>
    <message>
        <source>The exact margin is %1, and rounding moves it by %2.</source>
        <translation>精确的带符号得分是 %1，舍入使它偏了 %2。</translation>
    </message>
    <message>
        <source>The exact margin is %1, but doubles make it %2.</source>
        <translation>精确的带符号得分是 %1，浮点数却算成 %2。</translation>
    </message>
    <message>
        <source>A program in doubles, such as NumPy, parts from the exact run %1.</source>
        <translation>NumPy 等使用浮点数的程序%1与精确计算出现分歧。</translation>
    </message>
    <message>
        <source>.</source>
        <translation>。</translation>
    </message>
    <message>
        <source>On every point: %1.</source>
        <translation>对每个点：%1。</translation>
    </message>
    <message>
        <source>Where %1: %2.</source>
        <translation>若 %1：%2。</translation>
    </message>
    <message>
        <source>A point on the line is %1.</source>
        <translation>落在直线上的点%1。</translation>
    </message>
    <message>
        <source>%1 stays fixed.</source>
        <translation>%1 保持不变。</translation>
    </message>
    <message>
        <source>Each pass takes the points in the order %1.</source>
        <translation>每一轮按 %1 的顺序取点。</translation>
    </message>
    <message>
        <source>It is computed in doubles.</source>
        <translation>用双精度浮点数计算。</translation>
    </message>
    <message>
        <source>No line through the origin separates this data</source>
        <translation>没有过原点的直线能分开这些数据</translation>
    </message>
    <message>
        <source>No line with this bias separates this data</source>
        <translation>在此偏置下数据线性不可分</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>表中第 %1 行：%2</translation>
    </message>
    <message>
        <source>Under %1, expected %2 and not %3.</source>
        <translation>“%1”一列应为 %2，而不是 %3。</translation>
    </message>
    <message>
        <source>The rest of the row follows from that.</source>
        <translation>这一行的其余部分都是由此推出的。</translation>
    </message>
    <message>
        <source>The run stops here too.</source>
        <translation>训练也到此为止。</translation>
    </message>
    <message>
        <source>Not finished. Still within the margin: %1.</source>
        <translation>尚未完成。仍未达到得分下限的有：%1。</translation>
    </message>
    <message>
        <source>Columns that are not checked: %1.</source>
        <translation>未检查的列：%1。</translation>
    </message>
    <message>
        <source>a tie always counts as a mistake</source>
        <translation>恰好相等时一律算误分类</translation>
    </message>
    <message>
        <source>a tie outputs %1</source>
        <translation>恰好相等时输出 %1</translation>
    </message>
    <message>
        <source>the bias is learned</source>
        <translation>偏置参与学习</translation>
    </message>
    <message>
        <source>the bias stays fixed</source>
        <translation>偏置保持不变</translation>
    </message>
    <message>
        <source>there is no bias</source>
        <translation>没有偏置</translation>
    </message>
    <message>
        <source>not read</source>
        <translation>不读取</translation>
    </message>
    <message>
        <source>%1 before</source>
        <translation>更新前 %1</translation>
    </message>
    <message>
        <source>the bias input is %1</source>
        <translation>偏置输入为 %1</translation>
    </message>
    <message>
        <source>an update adds %1</source>
        <translation>每次更新加 %1</translation>
    </message>
    <message>
        <source>it is computed exactly</source>
        <translation>精确计算</translation>
    </message>
    <message>
        <source>Every row is right if %1.</source>
        <translation>如果%1，那么每一行都对。</translation>
    </message>
    <message>
        <source> and </source>
        <translation>，且</translation>
    </message>
    <message>
        <source>A table has a row to a line, with or without a header, like this:</source>
        <translation>表格每行写一行文字，表头可有可无，例如：</translation>
    </message>
    <message>
        <source>Your order is valid, but in row %1 the pick rule takes point %2.</source>
        <translation>你的顺序可行，但在表中第 %1 行，选点规则取的是点 %2。</translation>
    </message>
    <message>
        <source>That is the rule of “%1”.</source>
        <translation>这正是“%1”的规则。</translation>
    </message>
    <message>
        <source>Does your course say so?</source>
        <translation>你的课程是这样规定的吗？</translation>
    </message>
    <message>
        <source>Point %1 is next. Test it, and type what holds after the visit.</source>
        <translation>下一个是点 %1。先作判定，再填入这次访问之后的值。</translation>
    </message>
    <message>
        <source>Click a point or type its number, then type the new values.</source>
        <translation>点击一个点或输入其编号，然后填入新的值。</translation>
    </message>
    <message>
        <source>Click a point that needs an update or type its number, then type the new values.</source>
        <translation>点击一个需要更新的点或输入其编号，然后填入新的值。</translation>
    </message>
    <message>
        <source>Practice is one plain update at a time: turn off batch descent and the greedy variant.</source>
        <translation>练习每次只做一次普通更新：请关闭批量下降和贪心变体。</translation>
    </message>
    <message>
        <source>After visit %1</source>
        <translation>第 %1 次访问之后</translation>
    </message>
    <message>
        <source>Done: no point needs an update.</source>
        <translation>完成：没有点需要更新了。</translation>
    </message>
    <message>
        <source>That is not the update on this point.</source>
        <translation>这不是该点的更新结果。</translation>
    </message>
    <message>
        <source>The run is not over: some point still needs an update.</source>
        <translation>训练还没有结束：仍有点需要更新。</translation>
    </message>
    <message>
        <source>Batch descent takes every point that needs an update, and no other.</source>
        <translation>批量下降取所有需要更新的点，不取其他点。</translation>
    </message>
    <message>
        <source>This row is about point %1.</source>
        <translation>这一行算的是点 %1。</translation>
    </message>
    <message>
        <source>Point %1 is out of turn.</source>
        <translation>还没轮到点 %1。</translation>
    </message>
    <message>
        <source>Point %1 is out of turn: the order calls for point %2 here.</source>
        <translation>还没轮到点 %1：按顺序这里应取点 %2。</translation>
    </message>
    <message>
        <source>That is not the start of this run.</source>
        <translation>这不是本次训练的初值。</translation>
    </message>
    <message>
        <source>The counting has slipped.</source>
        <translation>编号数错了。</translation>
    </message>
    <message>
        <source>That is not what the problem gives for this point.</source>
        <translation>这与题目给出的该点数据不符。</translation>
    </message>
    <message>
        <source>You left %1 out of %2.</source>
        <translation>计算 %2 时漏掉了 %1。</translation>
    </message>
    <message>
        <source>The test uses the weights from before the update.</source>
        <translation>判定要用更新之前的权值。</translation>
    </message>
    <message>
        <source>Work out %1 again, with the weights from before the update.</source>
        <translation>请用更新之前的权值重新计算 %1。</translation>
    </message>
    <message>
        <source>The output does not follow from the score: %1.</source>
        <translation>输出与得分不符：%1。</translation>
    </message>
    <message>
        <source>The error is the target minus the output.</source>
        <translation>误差等于目标值减去输出。</translation>
    </message>
    <message>
        <source>This point needs an update: %1.</source>
        <translation>这个点需要更新：%1。</translation>
    </message>
    <message>
        <source>This point needs no update, so nothing changes.</source>
        <translation>这个点不需要更新，所以什么都不变。</translation>
    </message>
    <message>
        <source>Wrong sign: add %1, and mind that %2 can be negative.</source>
        <translation>符号错了：应加上 %1，注意 %2 可以为负。</translation>
    </message>
    <message>
        <source>The other weights are right, but %1 moved the wrong way: %2.</source>
        <translation>其他权值都对，但 %1 的方向反了：%2。</translation>
    </message>
    <message>
        <source>You forgot %1: it multiplies every change.</source>
        <translation>忘了乘 %1：每个改变量都要乘它。</translation>
    </message>
    <message>
        <source>You forgot %1: %2.</source>
        <translation>忘了更新 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is fixed, so no update changes it.</source>
        <translation>%1 是固定的，更新不会改变它。</translation>
    </message>
    <message>
        <source>There is no bias here: it stays 0.</source>
        <translation>这里没有偏置：它恒为 0。</translation>
    </message>
    <message>
        <source>%1 is wrong: %2.</source>
        <translation>%1 错了：%2。</translation>
    </message>
    <message>
        <source>That is not the update on this point. Add %1 to the old weights.</source>
        <translation>这不是该点的更新结果。应在原权值上加 %1。</translation>
    </message>
    <message>
        <source>Only the α of this row&apos;s point changes: it grows by %1.</source>
        <translation>只有本行那个点的 α 改变：它增加 %1。</translation>
    </message>
    <message>
        <source>That is not where this pass ends. Go through it visit by visit.</source>
        <translation>这一轮结束时不是这个结果。请逐次访问检查一遍。</translation>
    </message>
    <message>
        <source>That does not follow from the weights of this row.</source>
        <translation>由这一行的权值得不出这个数。</translation>
    </message>
    <message>
        <source>Visit %1</source>
        <translation>第 %1 次访问</translation>
    </message>
    <message>
        <source>Visit %1 of %2</source>
        <translation>访问 %1 / %2</translation>
    </message>
    <message>
        <source>Point %1 at %2, %3, needs no update</source>
        <translation>点 %1 %2（%3）无需更新</translation>
    </message>
    <message>
        <source>Point %1 at %2, %3, is picked by hand</source>
        <translation>点 %1 %2（%3）由手动选取</translation>
    </message>
    <message>
        <source>Point %1 at %2, %3, is next</source>
        <translation>点 %1 %2（%3）是下一个</translation>
    </message>
    <message>
        <source>Point %1 at %2, %3, is misclassified</source>
        <translation>点 %1 %2（%3）被误分类</translation>
    </message>
    <message>
        <source>Point %1 at %2, %3, is within the margin</source>
        <translation>点 %1 %2（%3）未达到得分下限</translation>
    </message>
    <message>
        <source>Nothing changes</source>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>Pass %1 ends, with %2.</source>
        <translation>第 %1 轮结束，共 %2。</translation>
    </message>
    <message>
        <source>Pass %1 has had %2 so far.</source>
        <translation>第 %1 轮至今有 %2。</translation>
    </message>
    <message>
        <source>Short of the margin: %1</source>
        <translation>未达到得分下限：%1</translation>
    </message>
    <message>
        <source>Add %1 to its α</source>
        <translation>它的 α 加上 %1</translation>
    </message>
    <message>
        <source>The point is the origin, and the bias is not learned, so nothing can change.</source>
        <translation>该点就是原点，偏置又不参与学习，所以什么都不会改变。</translation>
    </message>
    <message>
        <source>The point is still wrong.</source>
        <translation>该点仍被误分类。</translation>
    </message>
    <message>
        <source>The point is now on its own side.</source>
        <translation>该点现已在正确的一侧。</translation>
    </message>
    <message>
        <source>These alone make it impossible: %1.</source>
        <translation>仅这几个点就已无法分开：%1。</translation>
    </message>
    <message>
        <source>R and %1 are about lines through the origin.</source>
        <translation>R 和 %1 针对的是过原点的直线。</translation>
    </message>
    <message>
        <source>R and %1 are measured with a %2 added to each point.</source>
        <translation>计算 R 和 %1 时，每个点都添上一个分量 %2。</translation>
    </message>
    <message>
        <source>αᵢ = nᵢ·%1 counts the updates on each point</source>
        <translation>αᵢ = nᵢ·%1 记录每个点上的更新次数</translation>
    </message>
    <message>
        <source>With a least margin M, this is the gradient of Σ max(0, M − margin).</source>
        <translation>设有得分下限 M 时，这是 Σ max(0, M − 带符号得分) 的梯度。</translation>
    </message>
    <message>
        <source>“%1” is %2 in every row, like a bias input.</source>
        <translation>“%1”在每一行都是 %2，像是偏置输入。</translation>
    </message>
    <message>
        <source>The theorem does not cover updates on points that are right but within the margin.</source>
        <translation>定理不适用于对已经分对、只是未达到得分下限的点所做的更新。</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>visit</source>
        <translation>访问</translation>
    </message>
    <message>
        <source>point, from 0</source>
        <translation>点（从 0 数起）</translation>
    </message>
    <message>
        <source>target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>update?</source>
        <translation>是否更新</translation>
    </message>
    <message>
        <source>correct?</source>
        <translation>是否正确</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>权值</translation>
    </message>
    <message>
        <source>update</source>
        <translation>更新量</translation>
    </message>
    <message>
        <source>%1 = 0: no line yet</source>
        <translation>%1 = 0：没有直线</translation>
    </message>
    <message>
        <source>reshuffled</source>
        <translation>每轮打乱</translation>
    </message>
    <message>
        <source>in turn, over a new random order for every pass</source>
        <translation>轮流，每一轮都重新随机排序</translation>
    </message>
    <message>
        <source>learned</source>
        <translation>参与学习</translation>
    </message>
    <message>
        <source>fixed, as a threshold</source>
        <translation>固定，作为阈值</translation>
    </message>
    <message>
        <source>none: through the origin</source>
        <translation>无：过原点</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>in doubles</source>
        <translation>浮点数</translation>
    </message>
    <message>
        <source>By update</source>
        <translation>按更新</translation>
    </message>
    <message>
        <source>By visit</source>
        <translation>按访问</translation>
    </message>
    <message>
        <source>By pass</source>
        <translation>按轮</translation>
    </message>
    <message>
        <source>Li Hang</source>
        <translation>李航</translation>
    </message>
    <message>
        <source>Hsuan-Tien Lin</source>
        <translation>林轩田</translation>
    </message>
    <message>
        <source>Fixed threshold</source>
        <translation>固定阈值</translation>
    </message>
    <message>
        <source>Learned threshold</source>
        <translation>学习阈值</translation>
    </message>
    <message>
        <source>w·x + b, and a tie is a mistake</source>
        <translation>w·x + b，恰为 0 算误分类</translation>
    </message>
    <message>
        <source>wᵀx with x₀ = 1, and a tie is −1</source>
        <translation>wᵀx，x₀ = 1，恰为 0 判为 −1</translation>
    </message>
    <message>
        <source>θ·x, through the origin</source>
        <translation>θ·x，过原点</translation>
    </message>
    <message>
        <source>w·f with a bias feature, and a tie is +1</source>
        <translation>w·f，含偏置特征，恰为 0 判为 +1</translation>
    </message>
    <message>
        <source>outputs 0 and 1, with e = t − a</source>
        <translation>输出 0 和 1，e = t − a</translation>
    </message>
    <message>
        <source>undecided within ±0.2</source>
        <translation>±0.2 之内不作判定</translation>
    </message>
    <message>
        <source>outputs 0 and 1, as in Negnevitsky and many exams</source>
        <translation>输出 0 和 1，如 Negnevitsky 及许多试题</translation>
    </message>
    <message>
        <source>%1, %2. Pick: %3.</source>
        <translation>%1，%2。选点：%3。</translation>
    </message>
    <message>
        <source>the dual form</source>
        <translation>对偶形式</translation>
    </message>
    <message>
        <source>the primal form</source>
        <translation>原始形式</translation>
    </message>
    <message>
        <source>Run %1 with %2, from %3.</source>
        <translation>用%1训练，%2，初值 %3。</translation>
    </message>
    <message>
        <source>Visit the points in turn.</source>
        <translation>轮流访问各点。</translation>
    </message>
    <message>
        <source>Each update uses %1.</source>
        <translation>每次更新取%1。</translation>
    </message>
    <message>
        <source>Go on until no point needs an update, then draw the line.</source>
        <translation>一直做到没有点需要更新，然后画出直线。</translation>
    </message>
    <message>
        <source>Go on until a whole pass makes no update, then draw the line.</source>
        <translation>一直做到某一整轮都没有更新，然后画出直线。</translation>
    </message>
    <message>
        <source>The margin is %1, taken before the update.</source>
        <translation>带符号得分指 %1，在更新之前计算。</translation>
    </message>
    <message>
        <source>Name: ______________________</source>
        <translation>姓名：______________________</translation>
    </message>
    <message>
        <source>Textbook: %1. Algorithm: %2. Seed: %3.</source>
        <translation>教材：%1。算法：%2。种子：%3。</translation>
    </message>
    <message>
        <source>This pick rule does not go in passes.</source>
        <translation>该选点规则不是逐轮进行的。</translation>
    </message>
    <message>
        <source>Fixed %1</source>
        <translation>固定的 %1</translation>
    </message>
    <message>
        <source>Single rules</source>
        <translation>单项规则</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>偏置</translation>
    </message>
    <message>
        <source>Bias input x₀</source>
        <translation>偏置输入 x₀</translation>
    </message>
    <message>
        <source>An update adds</source>
        <translation>每次更新加上</translation>
    </message>
    <message>
        <source>Least margin</source>
        <translation>得分下限</translation>
    </message>
    <message>
        <source>Order of visits</source>
        <translation>访问顺序</translation>
    </message>
    <message>
        <source>as numbered</source>
        <translation>按编号</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>计算方式</translation>
    </message>
    <message>
        <source>Open a worksheet&apos;s exercise</source>
        <translation>打开习题纸上的题目</translation>
    </message>
    <message>
        <source>Textbook</source>
        <translation>教材</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>题号</translation>
    </message>
    <message>
        <source>Type or paste your table, as your course writes it. For example:</source>
        <translation>按你的课程的写法，输入或粘贴表格。例如：</translation>
    </message>
    <message>
        <source>Your table, as it is read</source>
        <translation>你的表格（读取结果）</translation>
    </message>
    <message>
        <source>Use that rule</source>
        <translation>改用该规则</translation>
    </message>
    <message>
        <source>Show my order</source>
        <translation>显示我的顺序</translation>
    </message>
    <message>
        <source>Require the order</source>
        <translation>必须按顺序</translation>
    </message>
    <message>
        <source>A table of over 10,000 rows is not copied. Export it instead.</source>
        <translation>超过 10,000 行的表格不能复制，请改用导出。</translation>
    </message>
    <message>
        <source>The table is on the clipboard.</source>
        <translation>表格已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Click to say what this column is</source>
        <translation>点击以指明该列的含义</translation>
    </message>
    <message>
        <source>Show both runs</source>
        <translation>同时显示两种结果</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>Point %1 needed no update:</source>
        <translation>点 %1 无需更新：</translation>
    </message>
    <message>
        <source>make a new problem</source>
        <translation>出一道新题</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再做一遍</translation>
    </message>
    <message>
        <source>New problem</source>
        <translation>换一道题</translation>
    </message>
    <message>
        <source>bias: %1</source>
        <translation>偏置：%1</translation>
    </message>
    <message>
        <source>margin %1</source>
        <translation>带符号得分 %1</translation>
    </message>
    <message>
        <source>order %1</source>
        <translation>顺序 %1</translation>
    </message>
    <message>
        <source>An exact tie</source>
        <translation>恰好相等</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>A box marks an exact tie.</source>
        <translation>方框表示恰好相等。</translation>
    </message>
    <message>
        <source>change the textbook</source>
        <translation>更换教材</translation>
    </message>
    <message>
        <source>change the table</source>
        <translation>更换表格</translation>
    </message>
    <message>
        <source>The points are now taken in turn, since that pick rule had no passes.</source>
        <translation>原选点规则不分轮，现已改为轮流取点。</translation>
    </message>
    <message>
        <source>Open a worksheet&apos;s exercise…</source>
        <translation>打开习题纸上的题目…</translation>
    </message>
    <message>
        <source>take a column as the bias input</source>
        <translation>把一列用作偏置输入</translation>
    </message>
    <message>
        <source>Use it as x₀</source>
        <translation>用作 x₀</translation>
    </message>
    <message>
        <source>Step by visit</source>
        <translation>按访问步进</translation>
    </message>
    <message>
        <source>take the textbook&apos;s example</source>
        <translation>使用教材的例题</translation>
    </message>
    <message>
        <source>Your points now follow its rules.</source>
        <translation>你的点现在按该教材的规则训练。</translation>
    </message>
    <message>
        <source>Use its example</source>
        <translation>使用其例题</translation>
    </message>
    <message>
        <source>The threshold θ is 0 until you set it.</source>
        <translation>阈值 θ 尚未设置，目前为 0。</translation>
    </message>
    <message>
        <source>Set θ…</source>
        <translation>设置 θ…</translation>
    </message>
    <message>
        <source>change the notation</source>
        <translation>更换记号</translation>
    </message>
    <message>
        <source>Textbook: %1</source>
        <translation>教材：%1</translation>
    </message>
    <message>
        <source>Textbook: %1, changed</source>
        <translation>教材：%1（有改动）</translation>
    </message>
    <message>
        <source>Single rules…</source>
        <translation>单项规则…</translation>
    </message>
    <message>
        <source>Table and steps</source>
        <translation>表格与步进</translation>
    </message>
    <message>
        <source>Notation alone</source>
        <translation>仅换记号</translation>
    </message>
    <message>
        <source>Where a cell shows its working, only the result is checked.</source>
        <translation>单元格里写了计算过程的，只检查结果。</translation>
    </message>
    <message>
        <source>Take every class, with a weight vector for each</source>
        <translation>使用全部类别，每类一个权值向量</translation>
    </message>
    <message>
        <source>The vote&apos;s mistakes are not counted: that takes long with so many voters and points. The predict command counts them.</source>
        <translation>未统计投票的误分类数：投票者和点太多，需要很长时间。predict 命令会统计。</translation>
    </message>
    <message>
        <source>sum</source>
        <translation>总和</translation>
    </message>
    <message>
        <source>average = sum / %1</source>
        <translation>平均 = 总和 / %1</translation>
    </message>
    <message>
        <source>These weights have %1 of the %2 votes: one for each visit that they last. Voters so far: %3.</source>
        <translation>这组权值在 %2 票中占 %1 票：每保持一次访问得一票。目前的投票者：%3 个。</translation>
    </message>
    <message>
        <source>The loss is %1. The logistic fit has the least that there is, %2.</source>
        <translation>损失为 %1。逻辑斯谛回归的拟合结果损失最小，为 %2。</translation>
    </message>
    <message>
        <source>Wrong predictions: %1 by the current line, %2 by the vote.</source>
        <translation>预测错误：当前直线 %1 个，投票 %2 个。</translation>
    </message>
    <message>
        <source>Wrong predictions: %1 by the current line, %2 by the average.</source>
        <translation>预测错误：当前直线 %1 个，平均 %2 个。</translation>
    </message>
    <message>
        <source>Point %1 at %2 is %3, but %4 wins</source>
        <translation>点 %1 %2 属于 %3，但 %4 得分最高</translation>
    </message>
    <message>
        <source>Point %1 at %2 is %3. %4 wins, but not clearly</source>
        <translation>点 %1 %2 属于 %3；%4 胜出，但优势不足</translation>
    </message>
    <message>
        <source>Point %1 at %2 is %3, and %4 wins</source>
        <translation>点 %1 %2 属于 %3，%4 得分最高</translation>
    </message>
    <message>
        <source>%1 rises, and %2 falls</source>
        <translation>提高 %1，降低 %2</translation>
    </message>
    <message>
        <source>%1 rises, and %2 fall</source>
        <translation>提高 %1，降低 %2</translation>
    </message>
    <message>
        <source>Lower %1</source>
        <translation>降低 %1</translation>
    </message>
    <message>
        <source>Raise %1</source>
        <translation>提高 %1</translation>
    </message>
    <message>
        <source>Now %1 wins: the point is right</source>
        <translation>现在 %1 胜出：该点分对了</translation>
    </message>
    <message>
        <source>Now %1 wins: the point is still wrong</source>
        <translation>现在 %1 胜出：该点仍然分错</translation>
    </message>
    <message>
        <source>another class wins</source>
        <translation>另一类胜出</translation>
    </message>
    <message>
        <source>another class scores at least as high</source>
        <translation>另一类的得分不低于本类</translation>
    </message>
    <message>
        <source>some class fails its own two-class test</source>
        <translation>某一类没有通过自己的二分类检验</translation>
    </message>
    <message>
        <source>%1 for the winner k</source>
        <translation>对胜出的类 k，%1</translation>
    </message>
    <message>
        <source>%1 for each such k</source>
        <translation>对每个这样的类 k，%1</translation>
    </message>
    <message>
        <source>%1 if its own fails</source>
        <translation>若本类未通过，%1</translation>
    </message>
    <message>
        <source>%1 for each other k that fails</source>
        <translation>对其余每个未通过的类 k，%1</translation>
    </message>
    <message>
        <source>An exact tie, which goes to the earliest class.</source>
        <translation>得分恰好相等，判给排在最前的类。</translation>
    </message>
    <message>
        <source>An exact tie: a class that scores as high is a rival.</source>
        <translation>得分恰好相等：得分一样高的类也算对手。</translation>
    </message>
    <message>
        <source>An exact tie, which fails that class&apos;s test.</source>
        <translation>恰好落在边界上，该类的检验不通过。</translation>
    </message>
    <message>
        <source>An exact tie: a class with a score of 0 claims the point.</source>
        <translation>恰好落在边界上：得分为 0 的类认为该点属于自己。</translation>
    </message>
    <message>
        <source>An exact tie: a class with a score of 0 does not claim the point.</source>
        <translation>恰好落在边界上：得分为 0 的类认为该点不属于自己。</translation>
    </message>
    <message>
        <source>The answer is the average of the weights after each visit.</source>
        <translation>最终结果是每次访问后权值的平均。</translation>
    </message>
    <message>
        <source>The answer is a vote among the weights after each visit.</source>
        <translation>最终结果由每次访问后的权值投票决定。</translation>
    </message>
    <message>
        <source>No point needs another update.</source>
        <translation>已没有点需要更新。</translation>
    </message>
    <message>
        <source>Practice has room for three classes.</source>
        <translation>练习最多支持三类。</translation>
    </message>
    <message>
        <source>while there is a point where %1</source>
        <translation>当存在某个点使得%1</translation>
    </message>
    <message>
        <source>return the sum, divided by the number of visits</source>
        <translation>返回总和除以访问次数</translation>
    </message>
    <message>
        <source>return all the weights, with their votes</source>
        <translation>返回各组权值及其票数</translation>
    </message>
    <message>
        <source>if %1</source>
        <translation>若 %1</translation>
    </message>
    <message>
        <source>add the weights to the sum</source>
        <translation>把权值加到总和上</translation>
    </message>
    <message>
        <source>give the weights one more vote</source>
        <translation>给这组权值加一票</translation>
    </message>
    <message>
        <source>Point %1 needed no update. One is made only where %2.</source>
        <translation>点 %1 无需更新。只有当%2时才更新。</translation>
    </message>
    <message>
        <source>That is not the update on this point: %1.</source>
        <translation>这不是该点的更新：%1。</translation>
    </message>
    <message>
        <source>Other classes move here: %1.</source>
        <translation>这里变动的是别的类：%1。</translation>
    </message>
    <message>
        <source>That class moved the wrong way: %1.</source>
        <translation>该类的变动方向反了：%1。</translation>
    </message>
    <message>
        <source>The bias moves too, as an entry of the vector: %1.</source>
        <translation>偏置是向量的一个分量，也要变动：%1。</translation>
    </message>
    <message>
        <source>The class with the highest score wins.</source>
        <translation>得分最高的类胜出。</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>Finished. Mistakes of the vote: %1</source>
        <translation>已结束。投票的误分类点：%1</translation>
    </message>
    <message>
        <source>Finished. Mistakes of the average: %1</source>
        <translation>已结束。平均的误分类点：%1</translation>
    </message>
    <message>
        <source>%1 classes</source>
        <translation>%1 类</translation>
    </message>
    <message>
        <source>Each class has a vector of its own, and the highest score wins.</source>
        <translation>每类各有一个向量，得分最高者胜出。</translation>
    </message>
    <message>
        <source>In doubles this margin comes out a hair above 1, so g is 0.</source>
        <translation>用双精度计算时，这个带符号得分略大于 1，所以 g 为 0。</translation>
    </message>
    <message>
        <source>scores</source>
        <translation>各类得分</translation>
    </message>
    <message>
        <source>lead</source>
        <translation>领先分</translation>
    </message>
    <message>
        <source>Averaged</source>
        <translation>平均感知机</translation>
    </message>
    <message>
        <source>Voted</source>
        <translation>投票感知机</translation>
    </message>
    <message>
        <source>Logistic</source>
        <translation>逻辑斯谛损失</translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation>合页损失</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>胜者</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>One vs rest</source>
        <translation>一对其余</translation>
    </message>
    <message>
        <source>only the wrong winner falls</source>
        <translation>只降低错误胜出的类</translation>
    </message>
    <message>
        <source>every class that scores at least as high falls</source>
        <translation>降低每个得分不低于本类的类</translation>
    </message>
    <message>
        <source>each class is trained against all the others</source>
        <translation>每类都与其余各类对抗训练</translation>
    </message>
    <message>
        <source>%1, from its middle</source>
        <translation>%1（相对于其中点）</translation>
    </message>
    <message>
        <source>lead: its class&apos;s score − the best other</source>
        <translation>领先分：本类得分 − 其他类的最高分</translation>
    </message>
    <message>
        <source>every score is 0: the tie goes to %1</source>
        <translation>所有得分都是 0：判给 %1</translation>
    </message>
    <message>
        <source>average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>voters: thicker for more votes</source>
        <translation>投票者：票越多越粗</translation>
    </message>
    <message>
        <source>a class&apos;s own line</source>
        <translation>各类自己的直线</translation>
    </message>
    <message>
        <source>vote</source>
        <translation>投票</translation>
    </message>
    <message>
        <source>Perceptron</source>
        <translation>感知机</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（得分 %2）</translation>
    </message>
    <message>
        <source>Losses against the margin</source>
        <translation>各种损失函数</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>true</source>
        <translation>实际</translation>
    </message>
    <message>
        <source>There are too many voters and points to count here. The train and predict commands do.</source>
        <translation>投票者和点太多，无法在此统计。请用 train 和 predict 命令。</translation>
    </message>
    <message>
        <source>Training points: %1 of %2 right</source>
        <translation>训练点：%2 个中分对 %1 个</translation>
    </message>
    <message>
        <source>Test set: %1 of %2 right</source>
        <translation>测试集：%2 个中分对 %1 个</translation>
    </message>
    <message>
        <source>Points: %1, in %2 classes.</source>
        <translation>共 %1 个点，%2 类。</translation>
    </message>
    <message>
        <source>With more than two features the canvas shows each point&apos;s lead. Tick two to see the regions.</source>
        <translation>特征多于两个时，画布显示每个点的领先分。只勾选两个可看到各类的区域。</translation>
    </message>
    <message>
        <source>Start (%1 of each class)</source>
        <translation>初值（每类的 %1）</translation>
    </message>
    <message>
        <source>All classes, each with its own vector</source>
        <translation>全部类别，每类一个向量</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>test
error</source>
        <translation>测试误差</translation>
    </message>
    <message>
        <source>add a class</source>
        <translation>添加类别</translation>
    </message>
    <message>
        <source>remove the empty classes</source>
        <translation>删除空的类别</translation>
    </message>
    <message>
        <source>Place points of %1</source>
        <translation>放置 %1 的点</translation>
    </message>
    <message>
        <source>Add a class</source>
        <translation>添加类别</translation>
    </message>
    <message>
        <source>Remove the empty classes</source>
        <translation>删除空的类别</translation>
    </message>
    <message>
        <source>Several classes: add a third</source>
        <translation>多类：添加第三类</translation>
    </message>
    <message>
        <source>A chapter or a topic of the course, in place of FILE</source>
        <translation>用课程的某一章或某个主题代替 FILE</translation>
    </message>
    <message>
        <source>In pixels (default 1920x1080; 1280x720 for a GIF), or for paper as in 8.5x6cm</source>
        <translation>以像素计（默认 1920x1080，GIF 为 1280x720），或写纸面尺寸，如 8.5x6cm</translation>
    </message>
    <message>
        <source>What a picture leaves out</source>
        <translation>图中省略哪些部分</translation>
    </message>
    <message>
        <source>How many times as fast as usual a GIF plays</source>
        <translation>GIF 的播放倍速</translation>
    </message>
    <message>
        <source>Make a PDF of the slides, with a page for each slide and step</source>
        <translation>把幻灯片导出为 PDF，每张的每一步各占一页</translation>
    </message>
    <message>
        <source>Test point %1</source>
        <translation>检验点 %1</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>检验</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>still wrong</source>
        <translation>仍然分错</translation>
    </message>
    <message>
        <source>now right</source>
        <translation>现在分对了</translation>
    </message>
    <message>
        <source>With g = 0 the weights stay as they are. It counts as a step all the same.</source>
        <translation>g = 0，权值不变，但仍计为一步。</translation>
    </message>
    <message>
        <source>The current line makes no more updates, and its share of the answer grows with each pass.</source>
        <translation>当前直线不再更新；每多一轮，它在结果中的分量就更重。</translation>
    </message>
    <message>
        <source>Widest gap</source>
        <translation>最宽空隙</translation>
    </message>
    <message>
        <source>It keeps a distance of %1 from the nearest: %2.</source>
        <translation>它与最近的点（%2）相距 %1。</translation>
    </message>
    <message>
        <source>The vectors are drawn in the plane, so they need two features.</source>
        <translation>向量画在平面上，所以需要两个特征。</translation>
    </message>
    <message>
        <source>The 3-D view needs three features, or two and a bias that is learned.</source>
        <translation>三维图需要三个特征，或者两个特征加上参与训练的偏置。</translation>
    </message>
    <message>
        <source>Weight space is drawn for two or three weights, and this run trains %1.</source>
        <translation>权值空间只能画两个或三个权值，而本次训练有 %1 个。</translation>
    </message>
    <message>
        <source>The features must be the pixels of a square: 16, 25, 36 and so on.</source>
        <translation>特征须是正方形图像的像素，个数为 16、25、36 等。</translation>
    </message>
    <message>
        <source>points %1 and %2 others</source>
        <translation>点 %1 及另外 %2 个点</translation>
    </message>
    <message>
        <source>%1 = 0: no line; all is predicted %2</source>
        <translation>%1 = 0：没有直线，全部判为 %2</translation>
    </message>
    <message>
        <source>hulls</source>
        <translation>凸包</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>空隙</translation>
    </message>
    <message>
        <source>they meet</source>
        <translation>相交处</translation>
    </message>
    <message>
        <source>widest gap</source>
        <translation>最宽空隙</translation>
    </message>
    <message>
        <source>earlier lines</source>
        <translation>先前的直线</translation>
    </message>
    <message>
        <source>old %1</source>
        <translation>原 %1</translation>
    </message>
    <message>
        <source>new %1</source>
        <translation>新 %1</translation>
    </message>
    <message>
        <source>mean and range over %1 steps</source>
        <translation>每 %1 步的均值和范围</translation>
    </message>
    <message>
        <source>The step&apos;s arithmetic</source>
        <translation>本步的算式</translation>
    </message>
    <message>
        <source>The neuron</source>
        <translation>神经元</translation>
    </message>
    <message>
        <source>The points in 3-D</source>
        <translation>三维图</translation>
    </message>
    <message>
        <source>Weight space</source>
        <translation>权值空间</translation>
    </message>
    <message>
        <source>The points as pictures</source>
        <translation>把点显示为图像</translation>
    </message>
    <message>
        <source>%1, by the pocket</source>
        <translation>%1（按口袋）</translation>
    </message>
    <message>
        <source>%1, by the average</source>
        <translation>%1（按平均）</translation>
    </message>
    <message>
        <source>%1, by the vote</source>
        <translation>%1（按投票）</translation>
    </message>
    <message>
        <source>wrong by the current line: %1</source>
        <translation>当前直线分错：%1</translation>
    </message>
    <message>
        <source>this step</source>
        <translation>本步的点</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>sigmoid</source>
        <translation>sigmoid</translation>
    </message>
    <message>
        <source>threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>分错</translation>
    </message>
    <message>
        <source>right</source>
        <translation>分对</translation>
    </message>
    <message>
        <source>point %1: %2</source>
        <translation>点 %1：%2</translation>
    </message>
    <message>
        <source>positive weight</source>
        <translation>正权值</translation>
    </message>
    <message>
        <source>negative weight</source>
        <translation>负权值</translation>
    </message>
    <message>
        <source>its cut</source>
        <translation>截线</translation>
    </message>
    <message>
        <source>seen from above</source>
        <translation>俯视</translation>
    </message>
    <message>
        <source>the bias&apos;s input</source>
        <translation>偏置的输入</translation>
    </message>
    <message>
        <source>origin</source>
        <translation>原点</translation>
    </message>
    <message>
        <source>no separator in sight</source>
        <translation>视野内没有解</translation>
    </message>
    <message>
        <source>separators</source>
        <translation>解区域</translation>
    </message>
    <message>
        <source>this point is right</source>
        <translation>本点分对的一侧</translation>
    </message>
    <message>
        <source>this point&apos;s border</source>
        <translation>本点的界面</translation>
    </message>
    <message>
        <source>Where a slide has more than %1 steps, they are an even sample</source>
        <translation>超过 %1 步的幻灯片只均匀抽取其中一部分</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language, for a web page</comment>
        <translation>zh-CN</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页码</translation>
    </message>
    <message>
        <source>Click to add a point. Esc ends it.</source>
        <translation>单击添加点，按 Esc 结束。</translation>
    </message>
    <message>
        <source>Drag, or press Shift and an arrow key, to turn it.</source>
        <translation>拖动，或按 Shift 加方向键，即可旋转。</translation>
    </message>
    <message>
        <source>Press A to draw a picture of your own.</source>
        <translation>按 A 自己画一幅图。</translation>
    </message>
    <message>
        <source>Drag a weight up or down to set the start. Click elsewhere for the next point.</source>
        <translation>上下拖动权值可设置初值；单击别处换下一个点。</translation>
    </message>
    <message>
        <source>Least distance to the line</source>
        <translation>到直线的最小距离</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>标题栏</translation>
    </message>
    <message>
        <source>The canvas&apos;s legend</source>
        <translation>画布的图例</translation>
    </message>
    <message>
        <source>Draw a picture</source>
        <translation>画一幅图</translation>
    </message>
    <message>
        <source>The weights of this step say: %1</source>
        <translation>按本步的权值判为：%1</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Keep it as</source>
        <translation>保存为</translation>
    </message>
    <message>
        <source>done</source>
        <translation>已学完</translation>
    </message>
    <message>
        <source>%1 slides</source>
        <translation>共 %1 张</translation>
    </message>
    <message>
        <source>%1 of %2 seen</source>
        <translation>已看 %1 / %2</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>幻灯片</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>you are here</source>
        <translation>当前位置</translation>
    </message>
    <message>
        <source>Notes and the next slide</source>
        <translation>备注和下一张</translation>
    </message>
    <message>
        <source>Slide %1 of %2</source>
        <translation>第 %1 张，共 %2 张</translation>
    </message>
    <message>
        <source>This is the last slide.</source>
        <translation>这是最后一张。</translation>
    </message>
    <message>
        <source>add slides</source>
        <translation>添加幻灯片</translation>
    </message>
    <message>
        <source>change a slide</source>
        <translation>修改幻灯片</translation>
    </message>
    <message>
        <source>show a slide</source>
        <translation>显示幻灯片</translation>
    </message>
    <message>
        <source>delete a slide</source>
        <translation>删除幻灯片</translation>
    </message>
    <message>
        <source>move a slide</source>
        <translation>移动幻灯片</translation>
    </message>
    <message>
        <source>Add slide</source>
        <translation>添加幻灯片</translation>
    </message>
    <message>
        <source>This slide</source>
        <translation>这一张</translation>
    </message>
    <message>
        <source>Copy from</source>
        <translation>复制自</translation>
    </message>
    <message>
        <source>Title of the lecture</source>
        <translation>课件标题</translation>
    </message>
    <message>
        <source>Arrange the window, then add a slide of it (Ctrl+M). With slides, F5 gives the lecture.</source>
        <translation>先把窗口布置好，再添加为幻灯片（Ctrl+M）。按 F5 放映。</translation>
    </message>
    <message>
        <source>Show it in the window</source>
        <translation>在窗口中显示</translation>
    </message>
    <message>
        <source>Update it from the window</source>
        <translation>按窗口更新</translation>
    </message>
    <message>
        <source>Move earlier</source>
        <translation>前移</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>后移</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>复制一张</translation>
    </message>
    <message>
        <source>A saved lecture or scene…</source>
        <translation>已保存的课件或场景…</translation>
    </message>
    <message>
        <source>The whole chapter</source>
        <translation>整章</translation>
    </message>
    <message>
        <source>Title of the slide</source>
        <translation>幻灯片标题</translation>
    </message>
    <message>
        <source>A few sentences, with **bold**, $w \cdot x + b$ and numbers such as {w}</source>
        <translation>写几句话，可用 **粗体**、$w \cdot x + b$ 和 {w} 这样的数值</translation>
    </message>
    <message>
        <source>No figure</source>
        <translation>不放图</translation>
    </message>
    <message>
        <source>So many words must be set small. Split them over two slides.</source>
        <translation>文字太多，只能用小字号。请分成两张。</translation>
    </message>
    <message>
        <source>A detour. Esc returns to the slide.</source>
        <translation>临时演示。按 Esc 回到幻灯片。</translation>
    </message>
    <message>
        <source>Add points</source>
        <translation>添加点</translation>
    </message>
    <message>
        <source>Return to the slide</source>
        <translation>回到幻灯片</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>New to the perceptron? Start the course</source>
        <translation>初学感知机？从课程开始</translation>
    </message>
    <message>
        <source>least
distance</source>
        <translation>最小
距离</translation>
    </message>
    <message>
        <source>write</source>
        <translation>输入文字</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>Slides (PDF)…</source>
        <translation>幻灯片（PDF）…</translation>
    </message>
    <message>
        <source>Web page…</source>
        <translation>网页…</translation>
    </message>
    <message>
        <source>This is a lecture, and F5 gives it. Slides: %1.</source>
        <translation>这是一份课件，共 %1 张幻灯片，按 F5 放映。</translation>
    </message>
    <message>
        <source>Show them</source>
        <translation>查看幻灯片</translation>
    </message>
    <message>
        <source>not with added features</source>
        <translation>添加特征后不可用</translation>
    </message>
    <message>
        <source>Back to the canvas</source>
        <translation>返回画布</translation>
    </message>
    <message>
        <source>On the canvas</source>
        <translation>画布上显示</translation>
    </message>
    <message>
        <source>Pan or turn</source>
        <translation>平移或旋转</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>向左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>向右</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>change the features</source>
        <translation>更改特征</translation>
    </message>
    <message>
        <source>take the letters</source>
        <translation>载入字母</translation>
    </message>
    <message>
        <source>Take pictures of letters</source>
        <translation>载入字母图像</translation>
    </message>
    <message>
        <source>Add features</source>
        <translation>添加特征</translation>
    </message>
    <message>
        <source>Why it works</source>
        <translation>原理</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>The course…</source>
        <translation>课程…</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Present from the chosen slide</source>
        <translation>从所选幻灯片开始放映</translation>
    </message>
    <message>
        <source>Add a slide of this</source>
        <translation>添加为幻灯片</translation>
    </message>
    <message>
        <source>Cancel a drag or a tool</source>
        <translation>取消拖动或工具</translation>
    </message>
    <message>
        <source>Free software under the GNU GPL, version 3 or later. The course and the Chinese translation are model-written.</source>
        <translation>自由软件，遵循 GNU GPL 第 3 版或更高版本。课程和中文翻译由模型撰写。</translation>
    </message>
    <message>
        <source>vectors drawn at %1 : %2</source>
        <translation>向量按 %1 : %2 绘制</translation>
    </message>
    <message>
        <source>Point %1 is shown. Points now right: %2 of %3.</source>
        <translation>图中是第 %1 个点。目前分对：%2 / %3。</translation>
    </message>
    <message>
        <source>Open points, keeping the slides…</source>
        <translation>打开数据，保留幻灯片…</translation>
    </message>
    <message>
        <source>take points from a file</source>
        <translation>从文件读入点</translation>
    </message>
    <message>
        <source>the outputs are 0 and 1, so that an error is ±1 and not ±2</source>
        <translation>输出为 0 和 1（误差是 ±1 而不是 ±2）</translation>
    </message>
    <message>
        <source>Russell and Norvig</source>
        <translation>Russell 与 Norvig</translation>
    </message>
    <message>
        <source>θ is a weight on x₀ = −1, as in Cornell&apos;s CS472</source>
        <translation>θ 是 x₀ = −1 上的权值，如康奈尔的 CS472</translation>
    </message>
    <message>
        <source>outputs 0 and 1, with w₀ first</source>
        <translation>输出 0 和 1，w₀ 在最前</translation>
    </message>
    <message>
        <source>Update the points and settings of all slides that share them</source>
        <translation>更新所有使用这组点和设置的幻灯片</translation>
    </message>
    <message>
        <source>%1 is not known, and shows as typed.</source>
        <translation>无法识别 %1，将按原样显示。</translation>
    </message>
    <message>
        <source>A detour that does not converge. Esc returns to the slide.</source>
        <translation>临时演示，不收敛。按 Esc 回到幻灯片。</translation>
    </message>
    <message>
        <source>Are these points for the lecture that is open?</source>
        <translation>这些点要用于当前打开的课件吗？</translation>
    </message>
    <message>
        <source>Keep the slides</source>
        <translation>保留幻灯片</translation>
    </message>
    <message>
        <source>Open them alone</source>
        <translation>单独打开</translation>
    </message>
    <message>
        <source>Shift+F5 goes on from slide %1.</source>
        <translation>按 Shift+F5 从第 %1 张幻灯片继续。</translation>
    </message>
    <message>
        <source>A click here or Esc returns to the points.</source>
        <translation>点击此处或按 Esc 回到样本点。</translation>
    </message>
    <message>
        <source>unused columns (%1)</source>
        <translation>未使用的列（%1）</translation>
    </message>
    <message>
        <source>unused rows (%1)</source>
        <translation>未使用的行（%1 行）</translation>
    </message>
    <message>
        <source>unused columns (%1) and rows (%2)</source>
        <translation>未使用的列（%1）和行（%2 行）</translation>
    </message>
    <message>
        <source>original rows of deleted or edited points (%1)</source>
        <translation>已删除或已修改的点的原始行（%1 行）</translation>
    </message>
    <message>
        <source>the test set&apos;s %1</source>
        <translation>测试集中%1</translation>
    </message>
    <message>
        <source>your private notes</source>
        <translation>你的私人备注</translation>
    </message>
    <message>
        <source>the answer typed in Check my work</source>
        <translation>在“检查作业”中输入的答案</translation>
    </message>
    <message>
        <source>; </source>
        <comment>between the parts of a scene&apos;s file</comment>
        <translation>；</translation>
    </message>
    <message>
        <source>The file includes: %1.</source>
        <translation>文件包含：%1。</translation>
    </message>
    <message>
        <source>The file omits: %1.</source>
        <translation>文件不含：%1。</translation>
    </message>
    <message>
        <source>Save with options</source>
        <translation>按选项保存</translation>
    </message>
    <message>
        <source>The file will contain only the points, the settings and the slides.</source>
        <translation>文件将只包含点、设置和幻灯片。</translation>
    </message>
    <message>
        <source>Anyone who gets the file can read it. Besides the points, the settings and the slides, save:</source>
        <translation>任何拿到文件的人都能读取其内容。除了点、设置和幻灯片，还要保存：</translation>
    </message>
    <message>
        <source>For a file with no notes and no answer, choose File → Export a copy for students.</source>
        <translation>如需不含备注和答案的文件，请选择“文件 → 导出学生用副本”。</translation>
    </message>
    <message>
        <source>The notes stay closed, because their screen is mirrored.</source>
        <translation>备注所在的屏幕正被镜像，因此不打开备注。</translation>
    </message>
    <message>
        <source>N closes the notes. With two screens, S swaps them.</source>
        <translation>按 N 关闭备注。有两个屏幕时，按 S 交换屏幕。</translation>
    </message>
    <message>
        <source>Save with options…</source>
        <translation>按选项保存…</translation>
    </message>
    <message>
        <source>Export a copy for students…</source>
        <translation>导出学生用副本…</translation>
    </message>
    <message>
        <source>Saved. %1</source>
        <translation>已保存。%1</translation>
    </message>
    <message>
        <source>Export a copy for students</source>
        <translation>导出学生用副本</translation>
    </message>
    <message>
        <source>%1 (students)</source>
        <translation>%1（学生用）</translation>
    </message>
    <message>
        <source>the copy would replace the scene&apos;s own file. Choose another name</source>
        <translation>副本会替换场景自己的文件。请换一个文件名</translation>
    </message>
    <message>
        <source>Each slide keeps the points that it was made with.</source>
        <translation>每张幻灯片仍保留制作时的点。</translation>
    </message>
    <message>
        <source>--new-points generates other points for each run</source>
        <translation>--new-points 为每次运行生成不同的样本点</translation>
    </message>
    <message>
        <source>%1 is a fixed truth table</source>
        <translation>%1 是固定的真值表</translation>
    </message>
    <message>
        <source>%1 has no separating line</source>
        <translation>%1 没有分离直线</translation>
    </message>
    <message>
        <source>%1 has no label column</source>
        <translation>%1 没有标签列</translation>
    </message>
    <message>
        <source>only the table of --trace or --table has a notation, and not in JSON</source>
        <translation>只有 --trace 或 --table 的表格使用记号，且 JSON 格式不使用</translation>
    </message>
    <message>
        <source>this directory contains no answer file</source>
        <translation>此目录中没有答案文件</translation>
    </message>
    <message>
        <source>%1 is a scene, not a data file</source>
        <translation>%1 是场景，不是数据文件</translation>
    </message>
    <message>
        <source>%1 is not a text file</source>
        <translation>%1 不是文本文件</translation>
    </message>
    <message>
        <source>%1 is in LIBSVM format, which has no header</source>
        <translation>%1 是 LIBSVM 格式，没有表头</translation>
    </message>
    <message>
        <source>no data file is given</source>
        <translation>没有给出数据文件</translation>
    </message>
    <message>
        <source>The result is the same for every --seed, because --pick %1 is deterministic.</source>
        <translation>--pick %1 不含随机性，因此 --seed 取任何值结果都相同。</translation>
    </message>
    <message>
        <source>The value of %1 in the scene or the textbook preset is not used: %2.</source>
        <translation>场景或教材预设中 %1 的取值未被使用：%2。</translation>
    </message>
    <message>
        <source>the exercises are generated, not read from a file</source>
        <translation>练习是自动生成的，不从文件读取</translation>
    </message>
    <message>
        <source>each generated exercise has its own points and length</source>
        <translation>每道生成的练习有各自的样本点和长度</translation>
    </message>
    <message>
        <source>the figure %1 does not depend on it</source>
        <translation>图 %1 与它无关</translation>
    </message>
    <message>
        <source>the output is the table of the training run, not a figure</source>
        <translation>输出的是训练过程的表格，不是图</translation>
    </message>
    <message>
        <source>a PDF of a range of steps is a handout, which has a fixed A4 layout</source>
        <translation>包含多步的 PDF 是讲义，采用固定的 A4 版式</translation>
    </message>
    <message>
        <source>a handout is for white paper</source>
        <translation>讲义用于白纸打印</translation>
    </message>
    <message>
        <source>two figures need a --size that is at least 13 cm wide</source>
        <translation>两幅图需要 --size 的宽度至少为 13 cm</translation>
    </message>
    <message>
        <source>it follows the mouse pointer, so only the window has it</source>
        <translation>它跟随鼠标指针，只能在窗口中使用</translation>
    </message>
    <message>
        <source>it is defined for one line between two classes</source>
        <translation>它只对两类之间的一条直线有定义</translation>
    </message>
    <message>
        <source>it needs exactly two features and no kernel</source>
        <translation>它要求恰有两个特征，且不使用核函数</translation>
    </message>
    <message>
        <source>it needs a linear boundary</source>
        <translation>它要求线性的决策边界</translation>
    </message>
    <message>
        <source>earlier boundaries are drawn only for two features</source>
        <translation>只有两个特征时才绘制先前的决策边界</translation>
    </message>
    <message>
        <source>the points are not linearly separable, so there is no maximum margin</source>
        <translation>样本点线性不可分，因此没有最大间隔</translation>
    </message>
    <message>
        <source>logistic regression has no finite fit on these points</source>
        <translation>逻辑斯谛回归在这些样本点上没有有限解</translation>
    </message>
    <message>
        <source>frames, animations and handouts advance by one update at a time</source>
        <translation>逐帧图片、动画和讲义每次前进一次更新</translation>
    </message>
    <message>
        <source>it is for one figure, and the output is a set of slides</source>
        <translation>它用于单幅图，而输出的是一组幻灯片</translation>
    </message>
    <message>
        <source>each slide of a lecture has its own points, settings and layers</source>
        <translation>课件的每张幻灯片有各自的样本点、设置和图层</translation>
    </message>
    <message>
        <source>the boundaries of other runs are drawn only for two features</source>
        <translation>只有两个特征时才绘制其他运行的决策边界</translation>
    </message>
    <message>
        <source>the figure %1 has no such part that can be omitted</source>
        <translation>图 %1 没有这样的部分可以省略</translation>
    </message>
    <message>
        <source>The output format</source>
        <translation>输出格式</translation>
    </message>
    <message>
        <source>A text file with a table, or a directory that is searched recursively</source>
        <translation>含有表格的文本文件，或要递归搜索的目录</translation>
    </message>
    <message>
        <source>In place of FILE: an exercise of the worksheet that the other options identify</source>
        <translation>代替 FILE：由其他选项确定的习题纸中的一道题</translation>
    </message>
    <message>
        <source>The output format (default by the extension of OUT)</source>
        <translation>输出格式（默认由 OUT 的扩展名决定）</translation>
    </message>
    <message>
        <source>In place of the extension, as for a pipe (default png there)</source>
        <translation>代替扩展名，例如用于管道（此时默认为 png）</translation>
    </message>
    <message>
        <source>Grade typed tables, one for each file</source>
        <translation>批改录入的表格，每个文件一份</translation>
    </message>
    <message>
        <source>How a score of 0 is classified</source>
        <translation>得分为 0 时如何分类</translation>
    </message>
    <message>
        <source>The sample order of every epoch</source>
        <translation>每一轮的样本顺序</translation>
    </message>
    <message>
        <source>Exact or floating-point arithmetic</source>
        <translation>精确运算或浮点运算</translation>
    </message>
    <message>
        <source>The points of the first updates, before --pick applies</source>
        <translation>最初几次更新所用的点，之后按 --pick 选取</translation>
    </message>
    <message>
        <source>Stop after this many epochs</source>
        <translation>达到此轮数后停止</translation>
    </message>
    <message>
        <source>The learning rate schedule of adaline, logistic and hinge</source>
        <translation>adaline、logistic 和 hinge 的学习率衰减方式</translation>
    </message>
    <message>
        <source>The weight decay of adaline, logistic and hinge (default 0)</source>
        <translation>adaline、logistic 和 hinge 的权值衰减（默认 0）</translation>
    </message>
    <message>
        <source>The initial weights (default zero). B is last in every notation, and a threshold θ is B = −θ</source>
        <translation>初始权值（默认为零）。任何记号下 B 都在最后，阈值 θ 对应 B = −θ</translation>
    </message>
    <message>
        <source>Preprocessing</source>
        <translation>预处理</translation>
    </message>
    <message>
        <source>Derived features of the two inputs, separated by commas</source>
        <translation>由两个输入派生的特征，用逗号分隔</translation>
    </message>
    <message>
        <source>larger than %1 bytes, which is the limit</source>
        <translation>超过 %1 字节的上限</translation>
    </message>
    <message>
        <source>%1 contains training rows (%2), with their features and labels, because a kernel or voted model needs them to predict. Share it only with those who may see the data.</source>
        <translation>%1 含有训练数据（%2 行）的特征和标签，因为核模型或投票模型预测时需要它们。请只分享给有权查看这些数据的人。</translation>
    </message>
    <message>
        <source>a saved model</source>
        <translation>保存的模型</translation>
    </message>
    <message>
        <source>a generated data set</source>
        <translation>生成的数据集</translation>
    </message>
    <message>
        <source>an exported table of a run</source>
        <translation>导出的运行表格</translation>
    </message>
    <message>
        <source>a table of grading results</source>
        <translation>批改结果表</translation>
    </message>
    <message>
        <source>a PNG image</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>a GIF image</source>
        <translation>GIF 图片</translation>
    </message>
    <message>
        <source>an exported SVG figure</source>
        <translation>导出的 SVG 图</translation>
    </message>
    <message>
        <source>an exported PDF figure, handout or set of slides</source>
        <translation>导出的 PDF 图、讲义或幻灯片</translation>
    </message>
    <message>
        <source>an exported web page</source>
        <translation>导出的网页</translation>
    </message>
    <message>
        <source>a worksheet</source>
        <translation>习题纸</translation>
    </message>
    <message>
        <source>an answer key</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>the existing file is not %1, so it was not replaced. Choose another name, or move or delete the file</source>
        <translation>已有的文件不是%1，因此未被替换。请另选文件名，或者移走或删除该文件</translation>
    </message>
    <message>
        <source>a mistake in training, and predicted −1</source>
        <translation>训练时算误分类，预测为 −1</translation>
    </message>
    <message>
        <source>Python Machine Learning, 3rd edition, with outputs ±1 and the update η(y − ŷ)x</source>
        <translation>《Python 机器学习》第 3 版，输出为 ±1，更新量为 η(y − ŷ)x</translation>
    </message>
    <message>
        <source>Perceptron(shuffle=False, tol=None) on dense input, in floating point</source>
        <translation>稠密输入上的 Perceptron(shuffle=False, tol=None)，浮点运算</translation>
    </message>
    <message>
        <source>Options: %1</source>
        <translation>选项：%1</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>As printed on the worksheet, if any</source>
        <translation>按习题纸所印填写，没有则留空</translation>
    </message>
    <message>
        <source>FILE is the only exercise, so none is generated</source>
        <translation>FILE 是唯一的习题，不会生成其他习题</translation>
    </message>
    <message>
        <source>The meaning of the columns with a question mark is uncertain: %1. Name all columns with --read-as.</source>
        <translation>带问号的列含义不确定：%1。请用 --read-as 指明所有列。</translation>
    </message>
    <message>
        <source>Correct. %1</source>
        <translation>正确。%1</translation>
    </message>
    <message>
        <source>Incorrect. %1</source>
        <translation>错误。%1</translation>
    </message>
    <message>
        <source>Incomplete. %1</source>
        <translation>不完整。%1</translation>
    </message>
    <message>
        <source>Unreadable. %1</source>
        <translation>无法识别。%1</translation>
    </message>
    <message>
        <source>Line %1 does not agree with your table: “%2”</source>
        <translation>文本第 %1 行与你的表格不一致：“%2”</translation>
    </message>
    <message>
        <source>A complete answer has a row for each step, with the values of %1 after it.</source>
        <translation>完整的答案每一步占一行，并写出该步之后 %1 的值。</translation>
    </message>
    <message>
        <source>The table has only the initial weights.</source>
        <translation>表格中只有初始权值。</translation>
    </message>
    <message>
        <source>The table has no values for %1.</source>
        <translation>表格中缺少 %1 的值。</translation>
    </message>
    <message>
        <source>Row %1 has no value for %2.</source>
        <translation>第 %1 行缺少 %2 的值。</translation>
    </message>
    <message>
        <source>Add a last row with the weights after the last update.</source>
        <translation>请在末尾再加一行，写出最后一次更新后的权值。</translation>
    </message>
    <message>
        <source>the minimum margin is %1</source>
        <translation>最小间隔为 %1</translation>
    </message>
    <message>
        <source>it is computed in floating point</source>
        <translation>用浮点数计算</translation>
    </message>
    <message>
        <source>Floating-point rounding moves a score off an exact tie, as it does in a correct program.</source>
        <translation>浮点舍入误差使本应恰好相等的得分偏离了界限，正确的程序也会如此。</translation>
    </message>
    <message>
        <source>In a hand calculation, the same table results if %1.</source>
        <translation>若是手算，当%1时也会得到同样的表格。</translation>
    </message>
    <message>
        <source>The table has no rows.</source>
        <translation>表格没有数据行。</translation>
    </message>
    <message>
        <source>The answer gives a result without the steps that lead to it.</source>
        <translation>答案只给出了结果，没有写出求解步骤。</translation>
    </message>
    <message>
        <source>The meaning of the columns with a question mark is uncertain.</source>
        <translation>带问号的列含义不确定。</translation>
    </message>
    <message>
        <source>Click a heading to say what its column is.</source>
        <translation>请点击表头，指明该列的含义。</translation>
    </message>
    <message>
        <source>Grade it as read</source>
        <translation>按此识别结果批改</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>从头开始</translation>
    </message>
    <message>
        <source>The file to write: %1</source>
        <translation>要写入的文件：%1</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>analyze uses only the initial bias, and only with --bias fixed</source>
        <translation>analyze 只用到初始偏置，且仅在 --bias fixed 时使用</translation>
    </message>
    <message>
        <source>not graded: the message field of the results gives the reason</source>
        <translation>未批改：原因见结果中的 message 字段</translation>
    </message>
    <message>
        <source>it is equivalent to --table updates, which conflicts with --table %1</source>
        <translation>它等同于 --table updates，与 --table %1 冲突</translation>
    </message>
    <message>
        <source>It requires two classes, but this run is multiclass.</source>
        <translation>它只适用于二类分类，而本次训练是多类分类。</translation>
    </message>
    <message>
        <source>It requires an algorithm that updates only on mistakes, but this one updates on every point.</source>
        <translation>它只适用于仅在误分类时更新的算法，而此算法对每个点都更新。</translation>
    </message>
    <message>
        <source>It requires explicit weights, which a nonlinear kernel does not have.</source>
        <translation>它需要显式的权值，而使用非线性核函数时没有显式的权值。</translation>
    </message>
    <message>
        <source>The greedy rule rejects point %1: its update would not reduce the mistake count.</source>
        <translation>贪心法拒绝点 %1：用它更新不能减少误分类数。</translation>
    </message>
    <message>
        <source>this is a directory, not a file</source>
        <translation>这是目录，不是文件</translation>
    </message>
    <message>
        <source>Manual choice %1 is no longer valid, so the sample order applies from that step.</source>
        <translation>第 %1 次手动选点已不再有效，从该步起改按样本顺序选点。</translation>
    </message>
    <message>
        <source>Point %1 is classified correctly, with margin %2, so there is no update.</source>
        <translation>点 %1 已正确分类，函数间隔为 %2，因此不更新。</translation>
    </message>
</context>
</TS>
