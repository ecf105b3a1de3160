/* Maze game */
function makeMove(board, hero)
{
    var r, c
    for (var a = 0; a < board.length; a++)
        for (var b = 0; b < board.length; b++)
            if (board[a][b] === 'P') { r = a; c = b }
    var r2 = r + Math.floor(Math.random() * 3) - 1
    var c2 = c + Math.floor(Math.random() * 3) - 1
    if (r2 < 0 || r2 >= board.length ||
        c2 < 0 || c2 >= board.length) { r2 = r; c2 = c }
    if (board[r2][c2] === 'E')
    {
        alert('Escaped')
        for (var a = 0; a < board.length; a++) board[a].fill('W')
        return [board, hero, true]
    }
    if (board[r2][c2] === 'M')
    {
        var num = Math.floor(Math.random() * 3) + 1
        var hp = Math.floor(Math.random() * 4) + 3
        var dmg = Math.floor(Math.random() * 2) + 1
        var myGo = prompt('Number?') == num
        while (hero[0] > 0 && hp > 0)
        {
            if (myGo) hp -= hero[1]
            else hero[0] -= dmg
            myGo = !myGo
        }
        if (hero[0] <= 0)
        {
            alert('Killed')
            for (var a = 0; a < board.length; a++) board[a].fill('L')
            return [board, hero, true]
        }
        alert('Monster gone')
    }
    board[r][c] = '0'
    board[r2][c2] = 'P'
    alert(`${r2} ${c2}`)
    return [board, hero, false]
}

function createMaze(n, m)
{
    var board = [], list = ['P', 'E']
    for (var a = 0; a < n; a++) { board.push([]); for (var b = 0; b < n; b++) board[a].push('0') }
    for (var a = 0; a < m; a++) list.push('M')
    for (var a = 0; a < list.length; a++)
    {
        var r = Math.floor(Math.random() * n)
        var c = Math.floor(Math.random() * n)
        while (board[r][c] !== '0') { r = Math.floor(Math.random() * n); c = Math.floor(Math.random() * n) }
        board[r][c] = list[a]
    }
    return board
}
